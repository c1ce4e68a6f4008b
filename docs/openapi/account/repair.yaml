openapi: 3.0.3
info: {title: Repair, version: v1}
security: [{bearer: []}]
paths:
  /v1/saves/{slot}/repair:
    post:
      operationId: repairSave
      summary: Repair my newest save
      description: If the save is replaced meanwhile, the repair starts again from the newer bytes.
      x-access: player
      parameters:
        - $ref: '#/components/parameters/RepairedSlot'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Repair'}
      responses:
        '200': {$ref: '#/components/responses/Repaired'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/repair:
    post:
      operationId: repairPlayerSave
      summary: Repair a player's newest save
      description: A 422 `repair_failed` has the start of the repairer's standard error in `stderr`.
      x-access: support
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/RepairedSlot'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Repair'}
      responses:
        '200': {$ref: '#/components/responses/Repaired'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repairers:
    get:
      operationId: listRepairers
      summary: The repairers that are installed
      x-access: viewer
      responses:
        '200':
          description: By name.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Repairer'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs:
    post:
      operationId: startRepairJob
      summary: Repair or restore one slot of many players
      x-access: live-ops
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Either a repairer or restoreBefore.
              required: [slot, dryRun]
              properties:
                repairer: {type: string}
                restoreBefore: {type: string, format: date-time}
                slot: {type: string}
                dryRun: {type: boolean}
                players: {type: array, description: Taken whatever the share., items: {type: string, format: uuid}}
                percent: {type: number, minimum: 0, maximum: 100, description: 'By default 100, or 0 with a list.'}
                reason: {type: string}
      responses:
        '202': {$ref: '#/components/responses/Job'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    get:
      operationId: listRepairJobs
      summary: The jobs
      x-access: viewer
      parameters:
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Job'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs/{id}:
    get:
      operationId: getRepairJob
      summary: A job's progress
      x-access: viewer
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200': {$ref: '#/components/responses/Job'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs/{id}/results:
    get:
      operationId: listRepairResults
      summary: What a job did with each player's save
      x-access: viewer
      parameters:
        - $ref: '#/components/parameters/Id'
        - {name: outcome, in: query, schema: {$ref: '#/components/schemas/Outcome'}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: By player id.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Result'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs/{id}/run:
    post:
      operationId: runRepairJob
      summary: Carry out a dry run
      description: >-
        Starts a job that changes only the saves that the dry run would change.
        409 `not_a_finished_dry_run` or `already_run`.
      x-access: live-ops
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string}
      responses:
        '202': {$ref: '#/components/responses/Job'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs/{id}/cancel:
    post:
      operationId: cancelRepairJob
      summary: Stop a job, and keep what it has done
      x-access: live-ops
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Job'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/repair-jobs/{id}/undo:
    post:
      operationId: undoRepairJob
      summary: Put back what a job replaced, for players who have not played on
      description: The job is `running` again, with `undoing` set, until it is `undone`.
      x-access: live-ops
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '202': {$ref: '#/components/responses/Job'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    RepairedSlot: {name: slot, in: path, required: true, schema: {type: string}}
  requestBodies:
    Repair:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [repairer]
            properties:
              repairer: {type: string}
              reason: {type: string, description: 'For the audit log, if an operator calls.'}
  responses:
    Repaired:
      description: The newest version, which is a new one if anything changed.
      content:
        application/json:
          schema:
            type: object
            required: [changed, version]
            properties:
              changed: {type: boolean}
              version: {type: integer, format: int64}
    Job:
      description: The job as it is now.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Job'}}
  schemas:
    Outcome: {type: string, enum: [changed, skipped, failed]}
    Repairer:
      type: object
      required: [name, kind, operatorsOnly]
      properties:
        name: {type: string}
        kind: {type: string, enum: [class, program]}
        operatorsOnly: {type: boolean}
        lastFailure:
          type: object
          nullable: true
          description: The last one outside a job.
          required: [repairer, playerId, slot, failedAt, reason, stderr]
          properties:
            repairer: {type: string}
            playerId: {type: string, format: uuid}
            slot: {type: string}
            failedAt: {type: string, format: date-time}
            reason: {type: string}
            stderr: {type: string}
    Job:
      type: object
      required: [id, state, slot, dryRun, total, examined, changed, skipped, failed]
      properties:
        id: {type: string, format: uuid}
        state: {type: string, enum: [running, done, cancelled, undone]}
        repairer: {type: string, nullable: true}
        restoreBefore: {type: string, format: date-time, nullable: true}
        slot: {type: string}
        dryRun: {type: boolean}
        dryRunId: {type: string, format: uuid, nullable: true, description: The dry run that this job carries out.}
        realRunId: {type: string, format: uuid, nullable: true, description: The job that carries this dry run out.}
        percent: {type: number}
        listed: {type: integer, description: How many players were listed.}
        listedWithoutSave: {type: integer, description: 'Of those, how many are unknown or have nothing in the slot.'}
        total: {type: integer, description: How many saves there were to examine at the start.}
        examined: {type: integer, description: 'The sum of changed, skipped and failed.'}
        changed: {type: integer, description: 'In a dry run, how many would be.'}
        skipped: {type: integer}
        failed: {type: integer}
        undoing: {type: boolean, description: Whether an undo was asked for.}
        reverted: {type: integer}
        notReverted: {type: integer}
        operator: {type: string}
        reason: {type: string, nullable: true}
        createdAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
    Result:
      type: object
      required: [jobId, playerId, slot, outcome, fromVersion]
      properties:
        jobId: {type: string, format: uuid}
        playerId: {type: string, format: uuid}
        slot: {type: string}
        outcome: {$ref: '#/components/schemas/Outcome'}
        reason:
          type: string
          nullable: true
          description: For a skip, `unchanged`, `newer_play` or `no_earlier_version`. For a failure, a sentence.
        stderr: {type: string, nullable: true, description: 'The start of standard error, or of a stack trace.'}
        fromVersion: {type: integer, format: int64}
        toVersion: {type: integer, format: int64, nullable: true}
        sha256: {type: string, nullable: true, description: Of the new bytes.}
        undo: {type: string, nullable: true, description: '`reverted`, or the reason why not.'}
