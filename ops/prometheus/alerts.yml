# "page" means that players are affected now, and "ticket" can wait for the morning.
# Each alert has a test in alerts.test.yml and a section in ../runbook.md.
groups:
  - name: meanwhile-services
    rules:
      - alert: ServiceDown
        # A service with no container left has no target, and so no "up" that could be 0.
        expr: |
          max by (service) (up{job="meanwhile"}) == 0
          or max by (service) (
            absent(up{job="meanwhile", service="gateway-service"})
            or absent(up{job="meanwhile", service="account-service"})
            or absent(up{job="meanwhile", service="asset-service"})
            or absent(up{job="meanwhile", service="city-service"})
            or absent(up{job="meanwhile", service="realtime-service"})
          )
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No replica of {{ $labels.service }} answers.
          runbook: ops/runbook.md#servicedown

      - alert: ReplicaDown
        expr: up{job="meanwhile"} == 0
        # Longer than a drain and the start that follows it.
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} does not answer."
          runbook: ops/runbook.md#replicadown

      - alert: ReplicaRestarting
        expr: changes(process_start_time_seconds{job="meanwhile"}[30m]) >= 3
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting."
          runbook: ops/runbook.md#replicarestarting

      - alert: CallsFailing
        # The floor keeps one failure on a quiet night from waking anyone.
        expr: |
          (sum by (routeId) (rate(spring_cloud_gateway_requests_seconds_count{job="meanwhile", outcome="SERVER_ERROR"}[5m])) > 0.05)
          / sum by (routeId) (rate(spring_cloud_gateway_requests_seconds_count{job="meanwhile"}[5m])) > 0.05
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Over 5% of the calls to {{ $labels.routeId }} fail.
          runbook: ops/runbook.md#callsfailing

      - alert: DatabaseUnavailable
        expr: sum by (service) (increase(hikaricp_connections_timeout_total{job="meanwhile"}[2m])) > 0
        for: 3m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.service }} cannot get connections to the database."
          runbook: ops/runbook.md#databaseunavailable

      - alert: DiskFilling
        expr: min by (path) (disk_free_bytes{job="meanwhile"} / disk_total_bytes{job="meanwhile"}) < 0.1
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Under 10% of the disk at {{ $labels.path }} is free.
          runbook: ops/runbook.md#diskfilling

      - alert: OutboxStuck
        expr: max by (service) (meanwhile_outbox_age_seconds) > 300
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.service }} cannot deliver to another service."
          runbook: ops/runbook.md#outboxstuck

      # Not mail, since every mistyped address leaves one. MailFailing covers a mail server that refuses all.
      - alert: DeadLetters
        expr: max by (service) (meanwhile_outbox_dead_letters{transport="http"}) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.service }} has messages that another service refused for good."
          runbook: ops/runbook.md#deadletters

      - alert: MemoryShort
        expr: sum by (service, instance) (rate(jvm_gc_pause_seconds_sum{job="meanwhile"}[5m])) > 0.1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} is paused for garbage collection over 10% of the time."
          runbook: ops/runbook.md#memoryshort

  - name: meanwhile-worlds
    rules:
      - alert: TicksLate
        expr: |
          sum by (service, instance) (rate(meanwhile_tick_lateness_seconds_bucket{le="0.05"}[5m]))
          / sum by (service, instance) (rate(meanwhile_tick_lateness_seconds_count[5m])) < 0.99
        for: 10m
        labels: { severity: page }
        annotations:
          summary: Over 1% of the ticks on {{ $labels.instance }} are more than 50 ms late.
          runbook: ops/runbook.md#tickslate

      - alert: CommandsSlow
        expr: |
          sum by (service) (rate(meanwhile_command_latency_seconds_bucket{le="0.25"}[5m]))
          / (sum by (service) (rate(meanwhile_command_latency_seconds_count[5m])) > 0.5) < 0.95
        for: 10m
        labels: { severity: page }
        annotations:
          summary: Over 5% of the commands in {{ $labels.service }} take more than 250 ms.
          runbook: ops/runbook.md#commandsslow

      - alert: RoomWritesDropped
        expr: sum by (service) (increase(meanwhile_room_writes_dropped_total[10m])) > 0
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.service }} has dropped awards, scores or replays."
          runbook: ops/runbook.md#roomwritesdropped

      - alert: LeaseLost
        expr: increase(meanwhile_lease_losses_total[30m]) > 0
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} was taken for dead."
          runbook: ops/runbook.md#leaselost

      - alert: RulesFailing
        expr: sum by (type) (increase(meanwhile_rules_failures_total[30m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: The rules of {{ $labels.type }} throw exceptions.
          runbook: ops/runbook.md#rulesfailing
      - alert: RulesStalled
        expr: meanwhile_rules_stalled > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A game's rules do not return on {{ $labels.instance }}.
          runbook: ops/runbook.md#rulesstalled

  - name: meanwhile-accounts
    rules:
      - alert: RepairJobStalled
        expr: max(meanwhile_repair_jobs_stalled_seconds) > 600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A repair job is waiting with no replica on it.
          runbook: ops/runbook.md#repairjobstalled

      - alert: MailFailing
        expr: |
          sum(increase(meanwhile_mails_total{outcome="failed"}[15m])) > 0
          unless sum(increase(meanwhile_mails_total{outcome="sent"}[15m])) > 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: Mail fails, and none gets through.
          runbook: ops/runbook.md#mailfailing
