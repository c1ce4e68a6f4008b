openapi: 3.0.3
info: {title: Identities, version: v1}
security: [{bearer: []}]
paths:
  /v1/me/identities:
    post:
      operationId: linkIdentity
      summary: Link an email address or an account at a provider
      description: >
        Send email and password, or provider and idToken. A new address with the present password replaces the present
        address. 409 `already_linked`, or `identity_taken` with `current` and, if the password or token is right,
        `other`, each `{playerId, name, createdAt, lastSeenAt}`.
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email: {type: string}
                password: {type: string, format: password}
                provider: {type: string}
                idToken: {type: string}
      responses:
        '200':
          description: All my identities.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Identity'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/identities/{provider}:
    parameters:
      - {name: provider, in: path, required: true, schema: {type: string}}
    delete:
      operationId: unlinkProvider
      summary: Unlink an account at a provider
      description: >
        409 `last_identity` if this device would be left with no way to sign in. 403 `password_required` for `email`.
      x-access: player
      responses:
        '204': {description: 'Unlinked.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/identities/email/unlink:
    post:
      operationId: unlinkEmail
      summary: Unlink my email address
      description: >
        403 `wrong_password`; 409 `no_email`, or `last_identity` if this device would be left with no way to sign in.
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                password: {type: string, format: password}
      responses:
        '204': {description: 'Unlinked.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/password:
    put:
      operationId: changePassword
      summary: Change my password
      description: >
        403 `wrong_password`; 409 `no_email`.
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [currentPassword, password]
              properties:
                currentPassword: {type: string, format: password}
                password: {type: string, format: password}
      responses:
        '204': {description: 'Every other device is signed out.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/verification-mail:
    post:
      operationId: sendVerificationMail
      summary: Mail me a new verification code
      description: >
        409 `no_email`, `already_verified` or `mail_not_set_up`.
      x-access: player
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '202': {description: 'Queued.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/verify-email:
    post:
      operationId: verifyEmail
      summary: Verify an address with the code that was mailed to it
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
      responses:
        '204': {description: 'Verified.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/forgot-password:
    post:
      operationId: sendResetMail
      summary: Mail a reset code
      description: >
        409 `mail_not_set_up`.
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
              required: [email]
              properties:
                email: {type: string}
      responses:
        '202': {description: 'The same whether or not a player has this address.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/auth/reset-password:
    post:
      operationId: resetPassword
      summary: Set a new password with a reset code
      description: >
        401 `invalid_code`; 422 `invalid_password`, which does not spend the code.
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
              required: [code, password]
              properties:
                code: {type: string}
                password: {type: string, format: password}
      responses:
        '204': {description: 'Every device is signed out.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Identity:
      type: object
      required: [provider, subject, verified, linkedAt]
      properties:
        provider: {type: string, description: '`email`, or the name of a provider.'}
        subject: {type: string, description: 'The address, or the id at the provider.'}
        verified: {type: boolean}
        linkedAt: {type: string, format: date-time}
