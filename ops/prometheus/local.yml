# For "./meanwhile up" in a checkout: prometheus --config.file=ops/prometheus/local.yml
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: meanwhile
    metrics_path: /actuator/prometheus
    honor_labels: true
    file_sd_configs:
      - files: [../../data/metrics-targets.json]
