# Queues a suite each night. The secret ablate-nightly holds a token of the role run.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: "17 2 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: queue
              image: ablate-api
              command:
                - bash
                - -c
                # The token goes by standard input, because the whole node can read a command line.
                - >-
                  echo "Authorization: Bearer $ABLATE_TOKEN" |
                  curl --silent --show-error --fail-with-body --max-time 60 --header @-
                  --header 'Content-Type: application/json' --data "$JOB" "$ABLATE_URL/api/v1/projects/$PROJECT/jobs"
              env:
                - {name: PROJECT, value: starter}
                - name: JOB
                  value: '{"title": "Nightly", "task": {"suite": "starter", "budgetSeconds": 1800}}'
                - {name: ABLATE_URL, value: "http://api:8080"}
                - name: ABLATE_TOKEN
                  valueFrom:
                    secretKeyRef: {name: ablate-nightly, key: ABLATE_TOKEN}
              resources:
                requests: {cpu: 10m, memory: 64Mi}
                limits: {memory: 64Mi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
