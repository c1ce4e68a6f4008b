openapi: 3.0.3
info: {title: Asset sync, version: v1}
security: [{bearer: []}]
paths:
  /v1/assets/sync:
    post:
      operationId: syncAssets
      summary: What this device must fetch and remove
      description: >-
        Enrols the player in running experiments. Send `shipped` and `downloaded`, or else the `digest` of the answer
        that was applied last; if that is out of date, 409 `files_needed` asks for the two maps.
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [platform, build]
              properties:
                platform: {type: string, example: ios}
                build: {type: string, description: 'Numbers and dots; whatever follows, such as `-beta` or `(34)`, is ignored.', example: 1.4.2}
                shipped: {$ref: '#/components/schemas/Files'}
                downloaded: {$ref: '#/components/schemas/Files'}
                digest: {type: string}
                nonce: {type: string, maxLength: 128, description: 'Repeated in the answer, so an old one cannot be replayed.'}
      responses:
        '200':
          description: The difference between what the device has and what it should have.
          headers:
            Meanwhile-Signature:
              description: Ed25519 over the bytes of the body, in base64.
              schema: {type: string}
          content:
            application/json:
              schema:
                type: object
                required: [releases, digest, groups, download, remove]
                properties:
                  releases: {type: array, description: The lowest layer first., items: {type: string}}
                  digest: {type: string}
                  groups: {$ref: '#/components/schemas/Groups'}
                  download: {type: array, items: {$ref: '#/components/schemas/Download'}}
                  remove: {type: array, description: Paths out of `downloaded`., items: {type: string}}
                  nonce: {type: string}
                  requestSha256: {type: string, description: 'With a `nonce`: of the bytes of the request body, in hex, so it cannot be altered on its way.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/assets/key:
    get:
      operationId: getAssetKey
      summary: The key that sync answers are signed with
      x-access: anyone
      security: []
      responses:
        '200':
          description: The same for the life of the database.
          content:
            application/json:
              schema:
                type: object
                required: [algorithm, publicKey]
                properties:
                  algorithm: {type: string, enum: [Ed25519]}
                  publicKey: {type: string, description: 'X.509 SubjectPublicKeyInfo in base64; its last 32 bytes are the raw key.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/assets/players/{id}:
    get:
      operationId: getServedAssets
      summary: What a player is served, and why
      description: Enrols nobody. `cursor` and `limit` page through `files`.
      x-access: viewer
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - {name: platform, in: query, description: By default that of their last sync., schema: {type: string}}
        - {name: build, in: query, description: By default that of their last sync., schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: With no device known or given, releases that have a target count as not served.
          content:
            application/json:
              schema:
                type: object
                required: [platform, build, releases, groups, files]
                properties:
                  platform: {type: string, nullable: true}
                  build: {type: string, nullable: true}
                  releases:
                    type: array
                    description: Every release, the lowest layer first.
                    items:
                      type: object
                      required: [name, served, reason]
                      properties:
                        name: {type: string}
                        served: {type: boolean}
                        reason:
                          type: string
                          enum: [experiment, named, inShare, outsideShare, notRolledOut, otherPlatform, otherBuild, unknownDevice]
                        experiment: {type: string}
                  groups: {$ref: '#/components/schemas/Groups'}
                  files:
                    type: object
                    required: [items, next]
                    properties:
                      items:
                        type: array
                        items:
                          type: object
                          required: [path, sha256, size, release]
                          properties:
                            path: {type: string}
                            sha256: {type: string, nullable: true, description: Null is the shipped file.}
                            size: {type: integer, format: int64}
                            release: {type: string, description: The layer that decides this path.}
                      next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/releases/{name}/reach:
    get:
      operationId: getReleaseReach
      summary: How many players a rollout reaches
      description: >-
        Counts players who synced lately and, for a release that the server reads, those who used the shop, a city or a
        room. An experiment's groups are in the release's `experiments`.
      x-access: viewer
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
        - {name: percent, in: query, description: A share to try in place of the present one., schema: {type: number}}
      responses:
        '200':
          description: Exact counts.
          content:
            application/json:
              schema:
                type: object
                required: [since, players, targeted, reached]
                properties:
                  since: {type: string, format: date-time}
                  players: {type: integer, description: All who were seen since then.}
                  targeted: {type: integer, description: Those with a device in the release's target.}
                  reached: {type: integer, description: Those of them who are in the share or are named.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Files: {type: object, description: Path to hash., additionalProperties: {type: string}}
    Groups: {type: object, description: Experiment to group., additionalProperties: {type: string}}
    Download:
      type: object
      required: [path, sha256, size, url]
      properties:
        path: {type: string}
        sha256: {type: string}
        size: {type: integer, format: int64}
        url: {type: string, description: A whole URL that needs no token.}
        patch:
          type: object
          description: VCDIFF (RFC 3284) from the device's shipped or downloaded file at this path.
          required: [base, size, url]
          properties:
            base: {type: string, description: The hash of that file.}
            size: {type: integer, format: int64}
            url: {type: string}
