apiVersion: apps/v1
kind: Deployment
metadata:
  name: city-service
spec:
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app.kubernetes.io/name: city-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: city-service }
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: service
          image: meanwhile/city-service:dev
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: city-service
spec:
  selector: { app.kubernetes.io/name: city-service }
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: city-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: city-service }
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
  name: city-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: city-service }
