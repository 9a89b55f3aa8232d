# A PostgreSQL of your own. Its password is ABLATE_DATABASE_PASSWORD in the secret ablate-secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ablate
resources:
  - ../../base
configMapGenerator:
  - name: ablate-database
    literals:
      - ABLATE_DATABASE_URL=jdbc:postgresql://database.example.org:5432/ablate?sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory
      - ABLATE_DATABASE_USER=ablate
