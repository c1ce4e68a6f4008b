# For docker-compose.yml. Docker's DNS gives one address for each replica.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: meanwhile
    metrics_path: /actuator/prometheus
    # The services label their own metrics with "service". The target has it too, for "up".
    honor_labels: true
    dns_sd_configs:
      - names: [gateway-service, account-service, asset-service, city-service, realtime-service]
        type: A
        port: 9080
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
