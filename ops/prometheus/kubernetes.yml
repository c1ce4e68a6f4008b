# For a Prometheus in the namespace "monitoring" that may list and watch the pods in "meanwhile".
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: meanwhile
    metrics_path: /actuator/prometheus
    # The services label their own metrics with "service". The target has it too, for "up".
    honor_labels: true
    kubernetes_sd_configs:
      - role: pod
        namespaces: { names: [meanwhile] }
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name]
        regex: management
        action: keep
      - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_name]
        target_label: service
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: instance
