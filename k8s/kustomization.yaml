# The API, runners and PostgreSQL. They wait for the secret ablate-secrets: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ablate
resources:
  - base
  - postgres
