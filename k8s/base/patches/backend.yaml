# The services behind the gateway.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backend
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/component: backend
    spec:
      containers:
        - name: service
          env:
            - name: MEANWHILE_ADMIN_KEY
              valueFrom:
                secretKeyRef: { name: meanwhile, key: MEANWHILE_ADMIN_KEY }
            - name: MEANWHILE_DATABASE_PASSWORD
              valueFrom:
                secretKeyRef: { name: meanwhile, key: MEANWHILE_DATABASE_PASSWORD }
