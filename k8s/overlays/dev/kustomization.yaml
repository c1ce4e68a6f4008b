# One replica of each service, the demo games and a PostgreSQL with no backups, for a cluster on a laptop.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: meanwhile

resources:
  - ../../base
  - postgres.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - MEANWHILE_DATABASE_URL=jdbc:postgresql://postgres:5432/meanwhile
      - MEANWHILE_WORLDS_DRAIN=5s

patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: { name: every-service }
  - target: { kind: Deployment|StatefulSet, name: .*-service }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests, value: { cpu: 100m, memory: 512Mi } }
