# Each pod puts its own name from room-sockets.yaml in the URLs that it gives to clients.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: realtime-service
spec:
  template:
    spec:
      containers:
        - name: service
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: MEANWHILE_SOCKET_PUBLIC_URL
              value: wss://$(POD_NAME).rooms.example.com
