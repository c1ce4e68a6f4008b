apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nothing-but-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: meanwhile }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
      ports: [{ port: 9080 }]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: backend }
      ports: [{ port: 8080 }, { port: 8180 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: backends
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: backend }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: meanwhile }
      ports: [{ port: 8080 }, { port: 8180 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mail-and-sign-in-providers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: account-service }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }, { port: 465 }, { port: 587 }]
