# A host name and a Service for each pod that realtime-service's autoscaler can make. Add to both before raising its
# maxReplicas. The Services keep unready pods, so that a player can return to a match while its pod drains or the
# database is down. Traefik would skip a terminating pod all the same, so nativelb has it dial the Service's address.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: room-sockets
  annotations:
    traefik.ingress.kubernetes.io/router.entrypoints: websecure
    traefik.ingress.kubernetes.io/router.tls: "true"
spec:
  ingressClassName: traefik
  tls:
    - hosts: ["*.rooms.example.com"]
      secretName: rooms-tls
  rules:
    - host: realtime-service-0.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-0, port: { name: sockets } }
    - host: realtime-service-1.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-1, port: { name: sockets } }
    - host: realtime-service-2.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-2, port: { name: sockets } }
    - host: realtime-service-3.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-3, port: { name: sockets } }
    - host: realtime-service-4.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-4, port: { name: sockets } }
    - host: realtime-service-5.rooms.example.com
      http:
        paths:
          - path: /v1/socket
            pathType: Exact
            backend:
              service: { name: realtime-service-5, port: { name: sockets } }
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-0
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-0 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-1
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-1 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-2
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-2 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-3
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-3 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-4
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-4 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service-5
  annotations: { traefik.ingress.kubernetes.io/service.nativelb: "true" }
spec:
  selector: { statefulset.kubernetes.io/pod-name: realtime-service-5 }
  publishNotReadyAddresses: true
  ports: [{ name: sockets, port: 8180 }]
