openapi: 3.0.3
info: {title: Releases, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/releases:
    post:
      operationId: publishRelease
      summary: Publish a release, which nobody gets yet
      description: >-
        409 `release_exists`. 422 `invalid_path`, `missing_blob`, `invalid_asset` (a file that the server reads and
        cannot parse) or `targeted_server_file`.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, files]
              properties:
                name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$'}
                files:
                  type: object
                  description: Path to hash. Null means the shipped file again.
                  additionalProperties: {type: string, nullable: true}
                target: {$ref: '#/components/schemas/Target'}
                reason: {type: string, description: For the audit log.}
      responses:
        '201': {$ref: '#/components/responses/Release'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    get:
      operationId: listReleases
      summary: Releases, newest first
      x-access: viewer
      parameters:
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: A page of releases.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Release'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}:
    parameters: [{$ref: '#/components/parameters/Name'}]
    get:
      operationId: getRelease
      summary: One release
      x-access: viewer
      responses:
        '200': {$ref: '#/components/responses/Release'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: deleteRelease
      summary: Delete a release, and free its name
      description: >-
        Named players lose it. 409 `release_live` while a share of players has it or is scheduled to, and
        `release_in_experiment` until that experiment has stopped.
      x-access: live-ops
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      responses:
        '204': {description: Deleted.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}/files:
    get:
      operationId: listReleaseFiles
      summary: The files of a release, by path
      x-access: viewer
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: A page of files.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/File'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}/compare/{other}:
    get:
      operationId: compareReleases
      summary: What differs from this release to the other, by path
      x-access: viewer
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {name: other, in: path, required: true, schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: A page of differences.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [path, change]
                      properties:
                        path: {type: string}
                        change: {type: string, enum: [added, removed, changed]}
                        from: {$ref: '#/components/schemas/File'}
                        to: {$ref: '#/components/schemas/File'}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}/changes:
    get:
      operationId: listReleaseChanges
      summary: Each file of a release beside the one that its players have without it
      description: >-
        That is the file of the live releases beneath it, or else the server's default, or else that of the platform's
        latest registered build.
      x-access: viewer
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {name: against, in: query, description: 'A release to take in place of the live ones, with its paths too.', schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: A page of paths.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [path, variants]
                      properties:
                        path: {type: string}
                        variants:
                          type: array
                          description: One for each different pair of files that the platforms have.
                          items:
                            type: object
                            required: [platforms, change]
                            properties:
                              platforms: {type: array, description: Empty for all that no other variant names., items: {type: string}}
                              change: {type: string, enum: [added, removed, changed, same]}
                              before: {$ref: '#/components/schemas/FileVersion'}
                              after: {$ref: '#/components/schemas/FileVersion'}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}/rollout:
    put:
      operationId: rollOutRelease
      summary: Say who gets a release
      description: >-
        Keeps the schedule, except for an entry at the same time. 0 with no players and no later time is a rollback, which
        cancels it. `warnings` tells of that, of a time in the past and of later releases that hide this one. 409
        `path_under_experiment` if more players would get a path that a running experiment overrides.
      x-access: live-ops
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [percent]
              properties:
                percent: {type: number, minimum: 0, maximum: 100}
                players: {type: array, description: They get it whatever the share., items: {type: string, format: uuid}}
                at: {type: string, format: date-time, description: When; now if left out or past.}
                force: {type: boolean, description: Go ahead despite an experiment.}
                reason: {type: string, description: For the audit log.}
      responses:
        '200': {$ref: '#/components/responses/Release'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/assets/server-files:
    get:
      operationId: listServerFiles
      summary: The paths that the server reads too
      x-access: viewer
      responses:
        '200':
          description: All of them, in order.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {type: string}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/builds:
    get:
      operationId: listBuilds
      summary: The registered builds
      x-access: viewer
      responses:
        '200':
          description: All of them, newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Build'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/builds/{platform}/{build}:
    parameters:
      - {name: platform, in: path, required: true, schema: {type: string}}
      - {name: build, in: path, required: true, schema: {type: string}}
    put:
      operationId: registerBuild
      summary: Register the files that a build shipped with, so that the first fix is a patch
      description: Upload the blobs first. Replaces an earlier list.
      x-access: live-ops
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [files]
              properties:
                files: {type: object, description: Path to hash., additionalProperties: {type: string}}
      responses:
        '200':
          description: Registered.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Build'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: forgetBuild
      summary: Forget a build, so that its blobs can be collected
      x-access: live-ops
      responses:
        '204': {description: Forgotten.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Name: {name: name, in: path, required: true, schema: {type: string}}
  responses:
    Release:
      description: The release.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Release'}
  schemas:
    Target:
      type: object
      description: Which devices. Bounds are inclusive, and a `maxBuild` of 1.4 covers 1.4.9.
      properties:
        platforms: {type: array, items: {type: string}}
        minBuild: {type: string}
        maxBuild: {type: string}
    Rollout:
      type: object
      required: [percent, players, at]
      properties:
        percent: {type: number}
        players: {type: array, items: {type: string, format: uuid}}
        at: {type: string, format: date-time, description: From when the server's own rules follow it.}
    Release:
      type: object
      required: [name, createdAt, target, fileCount, size, serverFiles, rollout, scheduled, experiments, warnings]
      properties:
        name: {type: string}
        createdAt: {type: string, format: date-time}
        target: {$ref: '#/components/schemas/Target'}
        fileCount: {type: integer}
        size: {type: integer, format: int64, description: The bytes of all its files.}
        serverFiles: {type: array, description: Its paths that the server reads too., items: {type: string}}
        rollout: {$ref: '#/components/schemas/Rollout'}
        scheduled: {type: array, items: {$ref: '#/components/schemas/Rollout'}}
        experiments:
          type: array
          description: The groups that get it whatever its rollout, in experiments that have not stopped.
          items:
            type: object
            required: [key, group, running, players]
            properties:
              key: {type: string}
              group: {type: string}
              running: {type: boolean, description: False for a draft.}
              players: {type: integer, description: Testers included.}
        warnings:
          type: array
          description: Sentences for the operator. The list of releases leaves out those about hidden files.
          items: {type: string}
    FileVersion:
      type: object
      required: [source, sha256, size]
      properties:
        source: {type: string, enum: [release, build, default]}
        name: {type: string, description: 'The release, or the platform and build.'}
        sha256: {type: string}
        size: {type: integer, format: int64}
        text: {type: string, description: 'The content of a default, which is no blob.'}
    File:
      type: object
      required: [path, sha256, size]
      properties:
        path: {type: string}
        sha256: {type: string, nullable: true, description: Null is the shipped file.}
        size: {type: integer, format: int64}
    Build:
      type: object
      required: [platform, build, fileCount, registeredAt]
      properties:
        platform: {type: string}
        build: {type: string}
        fileCount: {type: integer}
        registeredAt: {type: string, format: date-time}
