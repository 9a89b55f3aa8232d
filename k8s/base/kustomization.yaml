# All but the database. What includes this must add the config map ablate-database.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ablate
resources:
  - namespace.yaml
  - api.yaml
  - runner.yaml
