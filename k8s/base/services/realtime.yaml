# A StatefulSet only for its stable pod names, by which sockets can go straight to a pod. It has no disk.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: realtime-service
spec:
  serviceName: realtime-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: realtime-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: realtime-service }
    spec:
      # A minute more than meanwhile.worlds.drain.
      terminationGracePeriodSeconds: 360
      containers:
        - name: service
          image: meanwhile/realtime-service:dev
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: realtime-service
spec:
  selector: { app.kubernetes.io/name: realtime-service }
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: realtime-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: realtime-service }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
  behavior:
    # Java is busy while it warms up, which is no reason for more pods.
    scaleUp: { stabilizationWindowSeconds: 120 }
    scaleDown:
      policies: [{ type: Pods, value: 1, periodSeconds: 600 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: realtime-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: realtime-service }
