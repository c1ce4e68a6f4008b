openapi: 3.0.3
info: {title: Experiments, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/experiments:
    post:
      operationId: draftExperiment
      summary: Draft an experiment
      description: 409 `experiment_exists`.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody: {$ref: '#/components/requestBodies/Draft'}
      responses:
        '201': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    get:
      operationId: listExperiments
      summary: Experiments, newest first
      x-access: viewer
      parameters:
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: A page of experiments.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Experiment'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}:
    parameters: [{$ref: '#/components/parameters/Key'}]
    get:
      operationId: getExperiment
      summary: One experiment
      x-access: viewer
      responses:
        '200': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    put:
      operationId: editExperimentDraft
      summary: Replace a draft
      description: A tester keeps the group of the same name. 409 `experiment_started`; 422 `key_changed`.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody: {$ref: '#/components/requestBodies/Draft'}
      responses:
        '200': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: discardExperiment
      summary: Discard a draft, and free its key
      description: 409 `experiment_started`.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      responses:
        '204': {description: Discarded.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    patch:
      operationId: setExperimentShare
      summary: Change the share of players that is enrolled
      description: A lower share drops nobody. 409 `experiment_stopped`.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [percent]
              properties:
                percent: {type: number, minimum: 0, maximum: 100}
      responses:
        '200': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/start:
    post:
      operationId: startExperiment
      summary: Start enrolling players
      description: >-
        409 `path_under_experiment` if a running experiment or a scheduled rollout overrides one of its paths, and
        `experiment_stopped`.
      x-access: live-ops
      parameters:
        - {$ref: '#/components/parameters/Key'}
        - {$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                force: {type: boolean, description: Start despite a shared path.}
      responses:
        '200': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/stop:
    post:
      operationId: stopExperiment
      summary: Stop for good, take the groups' releases away and freeze the results
      x-access: live-ops
      parameters: [{$ref: '#/components/parameters/Key'}]
      responses:
        '200': {$ref: '#/components/responses/Experiment'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/promote:
    post:
      operationId: promoteExperimentGroup
      summary: Stop, and make a group's files a new release for everyone
      description: 409 `group_has_no_release`, `release_exists` or `path_under_experiment`, and then nothing has changed.
      x-access: live-ops
      parameters:
        - {$ref: '#/components/parameters/Key'}
        - {$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group]
              properties:
                group: {type: string}
                name: {type: string, description: The new release's; by default the key and `-winner`.}
                force: {type: boolean, description: Go ahead despite another experiment.}
      responses:
        '201':
          description: Rolled out to all.
          content:
            application/json:
              schema:
                type: object
                required: [release]
                properties:
                  release: {type: string}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/testers:
    get:
      operationId: listExperimentTesters
      summary: The players who are forced into a group
      x-access: viewer
      parameters: [{$ref: '#/components/parameters/Key'}]
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Tester'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/testers/{playerId}:
    parameters:
      - {$ref: '#/components/parameters/Key'}
      - {name: playerId, in: path, required: true, schema: {type: string, format: uuid}}
    put:
      operationId: forceExperimentTester
      summary: Force a player into a group, even before the start
      description: They are left out of the results for good.
      x-access: live-ops
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group]
              properties:
                group: {type: string}
      responses:
        '200':
          description: Forced.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tester'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: removeExperimentTester
      summary: Take a tester out of the experiment
      x-access: live-ops
      responses:
        '204': {description: They are in no group.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/results:
    get:
      operationId: getExperimentResults
      summary: Each group against the control
      x-access: viewer
      parameters: [{$ref: '#/components/parameters/Key'}]
      responses:
        '200':
          description: A figure that too little data cannot give is null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Results'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/experiments/{key}/export:
    get:
      operationId: exportExperimentPlayers
      summary: One row per player, one column per metric
      x-access: viewer
      parameters: [{$ref: '#/components/parameters/Key'}]
      responses:
        '200':
          description: RFC 4180, in UTF-8.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/events:
    post:
      operationId: reportEvents
      summary: Report what the player did
      description: An id counts once per player, so a batch can be sent again. One invalid event refuses the batch.
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [events]
              properties:
                events:
                  type: array
                  items:
                    type: object
                    required: [id, name]
                    properties:
                      id: {type: string, maxLength: 200}
                      name: {type: string, maxLength: 200, description: Names under `server.` are refused.}
                      value: {type: number, minimum: -1.0e+15, maximum: 1.0e+15, default: 1}
      responses:
        '200':
          description: Stored.
          content:
            application/json:
              schema:
                type: object
                required: [accepted, duplicates]
                properties:
                  accepted: {type: integer}
                  duplicates: {type: integer}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Key: {name: key, in: path, required: true, schema: {type: string}}
  requestBodies:
    Draft:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [key, enroll, groups]
            properties:
              key: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$'}
              enroll: {$ref: '#/components/schemas/Enroll'}
              percent: {type: number, minimum: 0, maximum: 100, default: 100, description: Null is refused.}
              groups: {type: array, description: The first is the control., minItems: 2, items: {$ref: '#/components/schemas/Group'}}
              metrics: {type: array, items: {$ref: '#/components/schemas/Metric'}}
  responses:
    Experiment:
      description: The experiment.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Experiment'}
  schemas:
    Enroll: {type: string, enum: [new-players, everyone]}
    State: {type: string, enum: [draft, running, stopped]}
    Figure: {type: number, nullable: true}
    Interval: {type: array, nullable: true, minItems: 2, maxItems: 2, items: {type: number}}
    Group:
      type: object
      required: [name, weight]
      properties:
        name: {type: string, maxLength: 64}
        weight: {type: number, minimum: 0.001, maximum: 1000000}
        release: {type: string, description: The top layer for this group's players.}
    Metric:
      type: object
      required: [name, event, kind]
      properties:
        name: {type: string, maxLength: 64}
        event: {type: string}
        kind: {type: string, enum: [conversion, sum, retention]}
        day: {type: integer, minimum: 0, maximum: 365, description: For retention only.}
    Tester:
      type: object
      required: [playerId, group]
      properties:
        playerId: {type: string, format: uuid}
        group: {type: string}
    Experiment:
      type: object
      required: [key, state, enroll, percent, groups, metrics, createdAt, startedAt, stoppedAt, winner, missingEvents]
      properties:
        key: {type: string}
        state: {$ref: '#/components/schemas/State'}
        enroll: {$ref: '#/components/schemas/Enroll'}
        percent: {type: number}
        groups: {type: array, items: {$ref: '#/components/schemas/Group'}}
        metrics: {type: array, items: {$ref: '#/components/schemas/Metric'}}
        createdAt: {type: string, format: date-time}
        startedAt: {type: string, format: date-time, nullable: true}
        stoppedAt: {type: string, format: date-time, nullable: true}
        winner:
          type: object
          nullable: true
          description: The group that was promoted, and the release that its files became.
          required: [group, release]
          properties:
            group: {type: string}
            release: {type: string}
        missingEvents: {type: array, description: The events of its metrics that have never arrived., items: {type: string}}
    Results:
      type: object
      required: [state, asOf, groups, sampleRatio, metrics]
      properties:
        state: {$ref: '#/components/schemas/State'}
        asOf: {type: string, format: date-time}
        groups:
          type: array
          items:
            type: object
            required: [name, players]
            properties:
              name: {type: string}
              players: {type: integer}
        sampleRatio:
          type: object
          required: [p, alarm]
          properties:
            p: {$ref: '#/components/schemas/Figure'}
            alarm: {type: boolean, description: 'The groups'' sizes do not fit their weights, so trust nothing here.'}
        metrics:
          type: array
          items:
            type: object
            required: [name, kind, comparisons]
            properties:
              name: {type: string}
              kind: {type: string, enum: [conversion, sum, retention]}
              comparisons: {type: array, items: {$ref: '#/components/schemas/Comparison'}}
    Comparison:
      type: object
      required: [group, controlPlayers, players, controlMean, mean, difference, interval, p, sequential, verdict]
      properties:
        group: {type: string}
        controlPlayers: {type: integer, description: Those who count for this metric.}
        players: {type: integer}
        controlMean: {$ref: '#/components/schemas/Figure'}
        mean: {$ref: '#/components/schemas/Figure'}
        difference: {$ref: '#/components/schemas/Figure'}
        interval: {$ref: '#/components/schemas/Interval'}
        p: {$ref: '#/components/schemas/Figure'}
        sequential:
          type: object
          description: Valid however often it is looked at.
          required: [interval, p]
          properties:
            interval: {$ref: '#/components/schemas/Interval'}
            p: {$ref: '#/components/schemas/Figure'}
        verdict: {type: string, enum: [higher, lower, undecided]}
