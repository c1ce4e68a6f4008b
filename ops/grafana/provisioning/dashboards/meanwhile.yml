apiVersion: 1
providers:
  - name: Meanwhile
    type: file
    options: { path: /etc/grafana/dashboards }
