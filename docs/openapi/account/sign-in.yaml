openapi: 3.0.3
info: {title: Signing in, version: v1}
security: [{bearer: []}]
paths:
  /v1/auth/guest:
    post:
      operationId: createGuest
      summary: Become a new player
      x-access: anyone
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string}
                device: {type: string, description: 'A label for the list of devices. By default it is made from User-Agent.'}
      responses:
        '201':
          description: Signed in.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedIn'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/sign-in:
    post:
      operationId: signIn
      summary: Sign in on this device
      description: >
        Send one pair: playerId and guestSecret, email and password, or provider and idToken. 401 `invalid_credentials`,
        `invalid_id_token` or `identity_not_linked`; 403 `banned`, with `reason` and `until`.
      x-access: anyone
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                playerId: {type: string, format: uuid}
                guestSecret: {type: string}
                email: {type: string}
                password: {type: string, format: password}
                provider: {type: string}
                idToken: {type: string}
                device: {type: string, description: 'A label for the list of devices. By default it is made from User-Agent.'}
      responses:
        '200':
          description: Signed in.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedIn'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/refresh:
    post:
      operationId: refreshTokens
      summary: Exchange a refresh token for new tokens
      description: >
        401 `invalid_refresh_token`, or `refresh_token_reused`, which also signs the device out.
      x-access: anyone
      security: []
      parameters:
        - {name: Idempotency-Key, in: header, description: A late try with the same key signs nobody out., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [refreshToken]
              properties:
                refreshToken: {type: string}
      responses:
        '200':
          description: The new tokens.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedIn'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/sign-out:
    post:
      operationId: signOut
      summary: Sign this device out
      x-access: player
      responses:
        '204': {description: 'Its guest secret still works.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/providers:
    get:
      operationId: listProviders
      summary: The OpenID Connect providers that are set up
      x-access: anyone
      security: []
      responses:
        '200':
          description: Their names.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {type: string}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/transfer:
    post:
      operationId: redeemTransferCode
      summary: Sign in with a transfer code
      description: >
        401 `invalid_code`.
      x-access: anyone
      security: []
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: {type: string}
                device: {type: string, description: 'A label for the list of devices. By default it is made from User-Agent.'}
      responses:
        '200':
          description: Signed in, with a guest secret for this device.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedIn'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/transfer-code:
    post:
      operationId: createTransferCode
      summary: Make a code that signs a new device in
      x-access: player
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '201':
          description: It replaces any earlier code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Code'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/transfer-code:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    post:
      operationId: createPlayerTransferCode
      summary: Make a transfer code for a player who lost their device
      x-access: support
      parameters:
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
        '201':
          description: It replaces any earlier code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Code'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/devices:
    get:
      operationId: listDevices
      summary: My signed-in devices
      x-access: player
      responses:
        '200':
          description: Most recently seen first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/OwnDevice'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: signOutOtherDevices
      summary: Sign all my other devices out
      x-access: player
      responses:
        '204': {description: "Every guest secret but this device's has ended too, even those of devices that had signed out."}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/devices/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    delete:
      operationId: signOutDevice
      summary: Sign one of my devices out
      x-access: player
      responses:
        '204': {description: 'Its guest secret has ended too, unless it is this device or one that stays signed in shares it.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    SignedIn:
      type: object
      required: [playerId, accessToken, refreshToken, expiresIn]
      properties:
        playerId: {type: string, format: uuid}
        guestSecret: {type: string, description: 'Only when a new one was made. The device keeps it.'}
        accessToken: {type: string}
        refreshToken: {type: string}
        expiresIn: {type: integer, description: 'Seconds until the access token expires.'}
    Code:
      type: object
      required: [code, expiresAt]
      properties:
        code: {type: string}
        expiresAt: {type: string, format: date-time}
    OwnDevice:
      type: object
      required: [id, name, signedInAt, lastSeenAt, current]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        signedInAt: {type: string, format: date-time}
        lastSeenAt: {type: string, format: date-time}
        current: {type: boolean}
