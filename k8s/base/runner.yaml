apiVersion: apps/v1
kind: Deployment
metadata:
  name: runner
spec:
  replicas: 1
  strategy:
    # A new pod may need the node of the one that it replaces.
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
  progressDeadlineSeconds: 7800
  selector:
    matchLabels: {app.kubernetes.io/name: ablate-runner}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ablate-runner}
    spec:
      # On SIGTERM a runner finishes its job. One that takes longer than this is queued again.
      terminationGracePeriodSeconds: 7200
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app.kubernetes.io/name: ablate-runner}
      containers:
        - name: runner
          image: ablate-runner
          args: [runner, --data, /var/lib/ablate/runner]
          # It runs other people's code, so it has a runner's token and no other secret.
          env:
            - name: ABLATE_URL
              value: http://api:8080
            - name: ABLATE_TOKEN
              valueFrom:
                secretKeyRef: {name: ablate-secrets, key: ABLATE_RUNNER_TOKEN}
            - name: LOGGING_STRUCTURED_FORMAT_CONSOLE
              value: ecs
          # Whole CPUs of guaranteed quality, which the static CPU manager gives to this pod alone.
          resources:
            requests: {cpu: 2, memory: 8Gi}
            limits: {cpu: 2, memory: 8Gi}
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
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: runner
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: ablate-runner}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: ablate-api}
      ports:
        - port: 8080
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    # Public git hosts and package indexes, but no private or link-local address.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports:
        - port: 22
        - port: 443
