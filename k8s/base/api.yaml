apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: ablate-api}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ablate-api}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: ablate-api}
      containers:
        - name: api
          image: ablate-api
          # A sign-in link is an admin's, and more people read a cluster's logs than its secrets.
          args: [serve, --host, 0.0.0.0, --port, "8080", --starter, --no-link]
          envFrom:
            - configMapRef: {name: ablate-database}
          env:
            - name: ABLATE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: ablate-secrets, key: ABLATE_ADMIN_TOKEN}
            - name: ABLATE_RUNNER_TOKEN
              valueFrom:
                secretKeyRef: {name: ablate-secrets, key: ABLATE_RUNNER_TOKEN}
            - name: ABLATE_DATABASE_PASSWORD
              valueFrom:
                secretKeyRef: {name: ablate-secrets, key: ABLATE_DATABASE_PASSWORD}
            - name: ABLATE_API_JAVA_OPTIONS
              value: -Xmx1g
            - name: LOGGING_STRUCTURED_FORMAT_CONSOLE
              value: ecs
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            timeoutSeconds: 5
          lifecycle:
            preStop:
              # Until the service has stopped sending requests here.
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 500m, memory: 1792Mi}
            limits: {memory: 1792Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: home, mountPath: /var/lib/ablate}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: api
spec:
  selector: {app.kubernetes.io/name: ablate-api}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: ablate-api}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: api
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: ablate-api}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: 8080
