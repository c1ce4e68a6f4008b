# A managed PostgreSQL, TLS, a studio's games, and room sockets that skip the gateway.
# Replace every example.com in this folder, the tags, and the two address ranges.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: meanwhile

resources:
  - ../../base
  - ingress.yaml
  - network-policies.yaml
  - room-sockets.yaml

patches:
  - path: studio.yaml
    target: { kind: Deployment|StatefulSet, name: .*-service }
  - path: room-socket-url.yaml

images:
  - { name: meanwhile/gateway-service, newName: registry.example.com/gateway-service, newTag: "1" }
  - { name: meanwhile/account-service, newName: registry.example.com/account-service, newTag: "1" }
  - { name: meanwhile/asset-service, newName: registry.example.com/asset-service, newTag: "1" }
  - { name: meanwhile/city-service, newName: registry.example.com/city-service, newTag: "1" }
  - { name: meanwhile/realtime-service, newName: registry.example.com/realtime-service, newTag: "1" }
  - { name: studio, newName: registry.example.com/studio, newTag: "1" }

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # The factory makes the driver check the server's certificate against Java's own authorities.
      - MEANWHILE_DATABASE_URL=jdbc:postgresql://db.example.com:5432/meanwhile?sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory
      - MEANWHILE_DEMOS=false
      - MEANWHILE_GATEWAY_PUBLIC_URL=https://play.example.com
      # The range that the ingress controller's pods are in.
      - MEANWHILE_GATEWAY_TRUSTED_PROXIES=10.244.0.0/16
      - LOGGING_STRUCTURED_FORMAT_CONSOLE=ecs
