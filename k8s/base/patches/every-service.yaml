apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/part-of: meanwhile
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/part-of: meanwhile }
          matchLabelKeys: [app.kubernetes.io/name]
      containers:
        - name: service
          ports:
            - { name: http, containerPort: 8080 }
            - { name: management, containerPort: 9080 }
          envFrom:
            - configMapRef: { name: settings }
          env:
            - name: MEANWHILE_SECRET
              valueFrom:
                secretKeyRef: { name: meanwhile, key: MEANWHILE_SECRET }
            - name: MEANWHILE_PREVIOUS_SECRETS
              valueFrom:
                secretKeyRef: { name: meanwhile, key: MEANWHILE_PREVIOUS_SECRETS, optional: true }
          # Five minutes, as a replica may wait for another one's migration.
          startupProbe:
            httpGet: { path: /actuator/health/liveness, port: management }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 100
          # Liveness leaves the database out: its outage must not restart the pods and end their matches.
          livenessProbe:
            httpGet: { path: /actuator/health/liveness, port: management }
            timeoutSeconds: 5
            failureThreshold: 6
          # The check may wait 5 s for a connection to the database.
          readinessProbe:
            httpGet: { path: /actuator/health/readiness, port: management }
            periodSeconds: 5
            timeoutSeconds: 8
          lifecycle:
            # Calls keep arriving until every node has heard that the pod is going.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        # Room for meanwhile.saves.spool, meanwhile.bodies.spool and repairs.
        - name: tmp
          emptyDir: { sizeLimit: 6Gi }
