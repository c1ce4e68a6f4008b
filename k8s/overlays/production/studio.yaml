# Copies /studio out of the studio's own image, so that a new game is a new tag of that image alone.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      initContainers:
        - name: studio
          image: studio
          command: [cp, -R, /studio/., /mounted]
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 64Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: studio, mountPath: /mounted }
      containers:
        - name: service
          volumeMounts:
            - { name: studio, mountPath: /studio, readOnly: true }
      volumes:
        - name: studio
          emptyDir: {}
