# The five services. They need a database and the Secret "meanwhile": see docs/operations/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: meanwhile

resources:
  - namespace.yaml
  - network-policies.yaml
  - services/gateway.yaml
  - services/account.yaml
  - services/asset.yaml
  - services/city.yaml
  - services/realtime.yaml

patches:
  - path: patches/every-service.yaml
    target: { kind: Deployment|StatefulSet }
  - path: patches/backend.yaml
    target: { kind: Deployment|StatefulSet, name: (account|asset|city|realtime)-service }
  - path: patches/host.yaml
    target: { kind: Deployment|StatefulSet, name: (city|realtime)-service }

configMapGenerator:
  - name: settings
    literals:
      - MEANWHILE_URLS_ACCOUNT=http://account-service:8080
      - MEANWHILE_URLS_ASSET=http://asset-service:8080
      - MEANWHILE_URLS_CITY=http://city-service:8080
      - MEANWHILE_URLS_REALTIME=http://realtime-service:8080
      - MEANWHILE_DATABASE_USER=meanwhile
      # What fits in a pod of 1 GB.
      - MEANWHILE_WORLDS_MAX=30000
      - MEANWHILE_SOCKET_MAX=20000
