apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ablate
resources:
  - postgres.yaml
configMapGenerator:
  - name: ablate-database
    literals:
      - ABLATE_DATABASE_URL=jdbc:postgresql://postgres:5432/ablate
      - ABLATE_DATABASE_USER=ablate
