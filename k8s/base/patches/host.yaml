# The services that own worlds. The gateway and other replicas dial the owner's pod, not its Service.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host
spec:
  template:
    spec:
      containers:
        - name: service
          ports:
            - { name: sockets, containerPort: 8180 }
          env:
            - name: MEANWHILE_NODE_HOST
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
