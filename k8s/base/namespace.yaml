apiVersion: v1
kind: Namespace
metadata:
  name: ablate
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress]
