openapi: 3.0.3
info: {title: Operators, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/auth/sign-in:
    post:
      operationId: signInOperator
      summary: Sign in as an operator
      description: >
        Send name and password, or adminKey. 401 `invalid_credentials`.
      x-access: anyone
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string}
                password: {type: string, format: password}
                adminKey: {type: string, format: password}
      responses:
        '200':
          description: A token for admin routes.
          content:
            application/json:
              schema:
                type: object
                required: [token, expiresAt, name, role]
                properties:
                  token: {type: string}
                  expiresAt: {type: string, format: date-time}
                  name: {type: string}
                  role: {$ref: '#/components/schemas/Role'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/auth/sign-out:
    post:
      operationId: signOutOperator
      summary: End the token that this call is made with
      x-access: viewer
      responses:
        '204': {description: 'A key is not ended by it.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/me:
    get:
      operationId: getCurrentOperator
      summary: Who I am
      x-access: viewer
      responses:
        '200':
          description: As the audit log names me.
          content:
            application/json:
              schema:
                type: object
                required: [name, role]
                properties:
                  name: {type: string}
                  role: {$ref: '#/components/schemas/Role'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/me/password:
    put:
      operationId: changeOperatorPassword
      summary: Change my password
      description: >
        403 `wrong_password`.
      x-access: viewer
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
        '204': {description: 'All my sign-ins have ended.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/operators:
    get:
      operationId: listOperators
      summary: All logins
      x-access: admin
      responses:
        '200':
          description: By name.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Login'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    post:
      operationId: createOperator
      summary: Add a login
      description: >
        409 `name_taken`.
      x-access: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, role, password]
              properties:
                name: {type: string}
                role: {$ref: '#/components/schemas/Role'}
                password: {type: string, format: password}
                reason: {type: string}
      responses:
        '201':
          description: The login.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Login'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/operators/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string}}
    patch:
      operationId: updateOperator
      summary: Change a role or set a password
      x-access: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                role: {$ref: '#/components/schemas/Role'}
                password: {type: string, format: password}
                reason: {type: string}
      responses:
        '200':
          description: The login.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Login'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: deleteOperator
      summary: Remove a login
      x-access: admin
      parameters:
        - {name: reason, in: query, description: 'For the audit log.', schema: {type: string}}
      responses:
        '204': {description: 'Its sign-ins have ended.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/keys:
    get:
      operationId: listApiKeys
      summary: All API keys
      x-access: admin
      responses:
        '200':
          description: By name.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Key'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    post:
      operationId: createApiKey
      summary: Make an API key
      description: >
        409 `name_taken`.
      x-access: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, role]
              properties:
                name: {type: string}
                role: {$ref: '#/components/schemas/Role'}
                reason: {type: string}
      responses:
        '201':
          description: The only time that the key is shown.
          content:
            application/json:
              schema:
                type: object
                required: [name, role, key]
                properties:
                  name: {type: string}
                  role: {$ref: '#/components/schemas/Role'}
                  key: {type: string}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/keys/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string}}
    delete:
      operationId: revokeApiKey
      summary: Revoke an API key
      x-access: admin
      parameters:
        - {name: reason, in: query, description: 'For the audit log.', schema: {type: string}}
      responses:
        '204': {description: 'Revoked.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Role: {type: string, enum: [viewer, support, live-ops, admin]}
    Login:
      type: object
      required: [name, role, createdAt]
      properties:
        name: {type: string}
        role: {$ref: '#/components/schemas/Role'}
        createdAt: {type: string, format: date-time}
    Key:
      type: object
      required: [name, role, createdBy, createdAt, lastUsedAt]
      properties:
        name: {type: string}
        role: {$ref: '#/components/schemas/Role'}
        createdBy: {type: string}
        createdAt: {type: string, format: date-time}
        lastUsedAt: {type: string, format: date-time, nullable: true}
