apiVersion: apps/v1
kind: Deployment
metadata:
  name: account-service
spec:
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app.kubernetes.io/name: account-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: account-service }
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: service
          image: meanwhile/account-service:dev
          env:
            - name: MEANWHILE_MAIL_PASSWORD
              valueFrom:
                secretKeyRef: { name: meanwhile, key: MEANWHILE_MAIL_PASSWORD, optional: true }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: account-service
spec:
  selector: { app.kubernetes.io/name: account-service }
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: account-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: account-service }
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
  name: account-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: account-service }
