# Run by .ci/check-deployment. Series have one value a minute.
rule_files: [alerts.yml]

tests:
  - name: a service whose replicas all fail or have gone is down, and one with a replica left is not
    interval: 1m
    input_series:
      - series: up{job="meanwhile", service="gateway-service", instance="g"}
        values: 1x10
      - series: up{job="meanwhile", service="account-service", instance="a1"}
        values: 1x10
      - series: up{job="meanwhile", service="account-service", instance="a2"}
        values: 0x10
      - series: up{job="meanwhile", service="asset-service", instance="s"}
        values: 1x10
      - series: up{job="meanwhile", service="city-service", instance="c"}
        values: 1 0x9
      - series: up{job="meanwhile", service="realtime-service", instance="r"}
        values: 1 stale
    alert_rule_test:
      - { alertname: ServiceDown, eval_time: 2m, exp_alerts: [] }
      - alertname: ServiceDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: page, service: city-service }
            exp_annotations:
              summary: No replica of city-service answers.
              runbook: ops/runbook.md#servicedown
          - exp_labels: { severity: page, service: realtime-service }
            exp_annotations:
              summary: No replica of realtime-service answers.
              runbook: ops/runbook.md#servicedown

  - name: a disk that fills is reported once, however many services share it
    interval: 1m
    input_series:
      - series: disk_total_bytes{job="meanwhile", service="account-service", path="/data"}
        values: 100x20
      - series: disk_free_bytes{job="meanwhile", service="account-service", path="/data"}
        values: 20-1x20
      - series: disk_total_bytes{job="meanwhile", service="city-service", path="/data"}
        values: 100x20
      - series: disk_free_bytes{job="meanwhile", service="city-service", path="/data"}
        values: 20-1x20
    alert_rule_test:
      - { alertname: DiskFilling, eval_time: 10m, exp_alerts: [] }
      - alertname: DiskFilling
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: page, path: /data }
            exp_annotations:
              summary: Under 10% of the disk at /data is free.
              runbook: ops/runbook.md#diskfilling

  - name: a replica that stays away is reported, and one that drains and returns is not
    interval: 1m
    input_series:
      - series: up{job="meanwhile", service="realtime-service", instance="r0"}
        values: 0x20
      - series: up{job="meanwhile", service="realtime-service", instance="r1"}
        values: 0x8 1x12
    alert_rule_test:
      - { alertname: ReplicaDown, eval_time: 8m, exp_alerts: [] }
      - alertname: ReplicaDown
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: ticket, job: meanwhile, service: realtime-service, instance: r0 }
            exp_annotations:
              summary: r0 does not answer.
              runbook: ops/runbook.md#replicadown

  - name: three restarts are a loop, and one is an upgrade
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="meanwhile", instance="c0"}
        values: 1 1 100 100 200 200 300
      - series: process_start_time_seconds{job="meanwhile", instance="c1"}
        values: 1 1 100x4
    alert_rule_test:
      - { alertname: ReplicaRestarting, eval_time: 5m, exp_alerts: [] }
      - alertname: ReplicaRestarting
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: ticket, job: meanwhile, instance: c0 }
            exp_annotations:
              summary: c0 keeps restarting.
              runbook: ops/runbook.md#replicarestarting

  - name: a tenth of calls failing pages, but not a hundredth, nor a few on an idle service
    interval: 1m
    input_series:
      - series: spring_cloud_gateway_requests_seconds_count{job="meanwhile", routeId="city-service", outcome="SERVER_ERROR"}
        values: 0+60x15
      - series: spring_cloud_gateway_requests_seconds_count{job="meanwhile", routeId="city-service", outcome="SUCCESSFUL"}
        values: 0+540x15
      - series: spring_cloud_gateway_requests_seconds_count{job="meanwhile", routeId="account-service", outcome="SERVER_ERROR"}
        values: 0+6x15
      - series: spring_cloud_gateway_requests_seconds_count{job="meanwhile", routeId="account-service", outcome="SUCCESSFUL"}
        values: 0+594x15
      - series: spring_cloud_gateway_requests_seconds_count{job="meanwhile", routeId="asset-service", outcome="SERVER_ERROR"}
        values: 0+1x15
    alert_rule_test:
      - { alertname: CallsFailing, eval_time: 4m, exp_alerts: [] }
      - alertname: CallsFailing
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: page, routeId: city-service }
            exp_annotations:
              summary: Over 5% of the calls to city-service fail.
              runbook: ops/runbook.md#callsfailing

  - name: timeouts that go on page, and one burst does not
    interval: 1m
    input_series:
      - series: hikaricp_connections_timeout_total{job="meanwhile", service="city-service"}
        values: 0+10x10
      - series: hikaricp_connections_timeout_total{job="meanwhile", service="account-service"}
        values: 0 0 50x8
    alert_rule_test:
      - { alertname: DatabaseUnavailable, eval_time: 3m, exp_alerts: [] }
      - alertname: DatabaseUnavailable
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: page, service: city-service }
            exp_annotations:
              summary: city-service cannot get connections to the database.
              runbook: ops/runbook.md#databaseunavailable

  - name: an outbox that keeps ageing pages, and one that empties does not
    interval: 1m
    input_series:
      - series: meanwhile_outbox_age_seconds{service="city-service"}
        values: 0+60x15
      - series: meanwhile_outbox_age_seconds{service="realtime-service"}
        values: 0+60x7 0x7
    alert_rule_test:
      - { alertname: OutboxStuck, eval_time: 7m, exp_alerts: [] }
      - alertname: OutboxStuck
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: page, service: city-service }
            exp_annotations:
              summary: city-service cannot deliver to another service.
              runbook: ops/runbook.md#outboxstuck

  - name: a dead letter makes a ticket until it is dealt with, unless it is a mail
    interval: 1m
    input_series:
      - series: meanwhile_outbox_dead_letters{service="city-service", transport="http"}
        values: 0 1x9 0x5
      - series: meanwhile_outbox_dead_letters{service="account-service", transport="mail"}
        values: 3x15
    alert_rule_test:
      - alertname: DeadLetters
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: ticket, service: city-service }
            exp_annotations:
              summary: city-service has messages that another service refused for good.
              runbook: ops/runbook.md#deadletters
      - { alertname: DeadLetters, eval_time: 13m, exp_alerts: [] }

  - name: a fifth of the time in pauses is too much, and a sixtieth is not
    interval: 1m
    input_series:
      - series: jvm_gc_pause_seconds_sum{job="meanwhile", service="city-service", instance="c0"}
        values: 0+12x20
      - series: jvm_gc_pause_seconds_sum{job="meanwhile", service="city-service", instance="c1"}
        values: 0+1x20
    alert_rule_test:
      - { alertname: MemoryShort, eval_time: 9m, exp_alerts: [] }
      - alertname: MemoryShort
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: ticket, service: city-service, instance: c0 }
            exp_annotations:
              summary: c0 is paused for garbage collection over 10% of the time.
              runbook: ops/runbook.md#memoryshort

  - name: only the replica with late ticks pages, not a punctual or an idle one
    interval: 1m
    input_series:
      - series: meanwhile_tick_lateness_seconds_bucket{service="realtime-service", instance="r0", le="0.05"}
        values: 0+950x20
      - series: meanwhile_tick_lateness_seconds_count{service="realtime-service", instance="r0"}
        values: 0+1000x20
      - series: meanwhile_tick_lateness_seconds_bucket{service="realtime-service", instance="r1", le="0.05"}
        values: 0+995x20
      - series: meanwhile_tick_lateness_seconds_count{service="realtime-service", instance="r1"}
        values: 0+1000x20
      - series: meanwhile_tick_lateness_seconds_bucket{service="realtime-service", instance="r2", le="0.05"}
        values: 0x20
      - series: meanwhile_tick_lateness_seconds_count{service="realtime-service", instance="r2"}
        values: 0x20
    alert_rule_test:
      - { alertname: TicksLate, eval_time: 9m, exp_alerts: [] }
      - alertname: TicksLate
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: page, service: realtime-service, instance: r0 }
            exp_annotations:
              summary: Over 1% of the ticks on r0 are more than 50 ms late.
              runbook: ops/runbook.md#tickslate

  - name: slow commands page, unless there are too few to judge
    interval: 1m
    input_series:
      - series: meanwhile_command_latency_seconds_bucket{service="city-service", le="0.25"}
        values: 0+540x20
      - series: meanwhile_command_latency_seconds_count{service="city-service"}
        values: 0+600x20
      - series: meanwhile_command_latency_seconds_bucket{service="realtime-service", le="0.25"}
        values: 0+1x20
      - series: meanwhile_command_latency_seconds_count{service="realtime-service"}
        values: 0+2x20
    alert_rule_test:
      - { alertname: CommandsSlow, eval_time: 9m, exp_alerts: [] }
      - alertname: CommandsSlow
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: page, service: city-service }
            exp_annotations:
              summary: Over 5% of the commands in city-service take more than 250 ms.
              runbook: ops/runbook.md#commandsslow

  - name: one dropped write pages at once
    interval: 1m
    input_series:
      - series: meanwhile_room_writes_dropped_total{service="realtime-service"}
        values: 0 0 0 1x20
    alert_rule_test:
      - { alertname: RoomWritesDropped, eval_time: 2m, exp_alerts: [] }
      - alertname: RoomWritesDropped
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: page, service: realtime-service }
            exp_annotations:
              summary: realtime-service has dropped awards, scores or replays.
              runbook: ops/runbook.md#roomwritesdropped
      - { alertname: RoomWritesDropped, eval_time: 15m, exp_alerts: [] }

  - name: a lost lease is reported for half an hour
    interval: 1m
    input_series:
      - series: meanwhile_lease_losses_total{instance="c0"}
        values: 0 0 0 1x40
    alert_rule_test:
      - { alertname: LeaseLost, eval_time: 2m, exp_alerts: [] }
      - alertname: LeaseLost
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: ticket, instance: c0 }
            exp_annotations:
              summary: c0 was taken for dead.
              runbook: ops/runbook.md#leaselost
      - { alertname: LeaseLost, eval_time: 35m, exp_alerts: [] }

  - name: a failure names its game
    interval: 1m
    input_series:
      - series: meanwhile_rules_failures_total{type="town"}
        values: 0 0 0 1x5
      - series: meanwhile_rules_failures_total{type="pong"}
        values: 0x8
    alert_rule_test:
      - { alertname: RulesFailing, eval_time: 2m, exp_alerts: [] }
      - alertname: RulesFailing
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: ticket, type: town }
            exp_annotations:
              summary: The rules of town throw exceptions.
              runbook: ops/runbook.md#rulesfailing

  - name: stuck rules page only if no restart ends them
    interval: 1m
    input_series:
      - series: meanwhile_rules_stalled{instance="r0"}
        values: 0 1x5
      - series: meanwhile_rules_stalled{instance="r1"}
        values: 0 1 1 0x3
    alert_rule_test:
      - { alertname: RulesStalled, eval_time: 2m, exp_alerts: [] }
      - alertname: RulesStalled
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: page, instance: r0 }
            exp_annotations:
              summary: A game's rules do not return on r0.
              runbook: ops/runbook.md#rulesstalled

  - name: a job may wait through a restart, but not for long
    interval: 1m
    input_series:
      - series: meanwhile_repair_jobs_stalled_seconds{instance="a0"}
        values: 0+60x20
    alert_rule_test:
      - { alertname: RepairJobStalled, eval_time: 12m, exp_alerts: [] }
      - alertname: RepairJobStalled
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: A repair job is waiting with no replica on it.
              runbook: ops/runbook.md#repairjobstalled

  - name: failures are reported until a mail gets through
    interval: 1m
    input_series:
      - series: meanwhile_mails_total{outcome="failed"}
        values: 0+1x30
      - series: meanwhile_mails_total{outcome="sent"}
        values: _x19 1+1x10
    alert_rule_test:
      - { alertname: MailFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: MailFailing
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Mail fails, and none gets through.
              runbook: ops/runbook.md#mailfailing
      - { alertname: MailFailing, eval_time: 25m, exp_alerts: [] }
