openapi: 3.0.3
info: {title: Blobs, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/blobs/{sha256}:
    put:
      operationId: uploadBlob
      summary: Upload bytes under their hash
      description: 422 `hash_mismatch` if the bytes have another hash. A blob that nothing refers to is collected in time.
      x-access: live-ops
      parameters: [{$ref: '#/components/parameters/Sha256'}]
      requestBody:
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200': {$ref: '#/components/responses/Stored'}
        '201': {$ref: '#/components/responses/Stored'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/blobs/missing:
    post:
      operationId: findMissingBlobs
      summary: Which of these blobs must be uploaded
      description: The others are kept as if they had just been uploaded.
      x-access: live-ops
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hashes]
              properties:
                hashes: {type: array, items: {$ref: '#/components/schemas/Sha256'}}
      responses:
        '200':
          description: The hashes that the platform does not have.
          content:
            application/json:
              schema:
                type: object
                required: [missing]
                properties:
                  missing: {type: array, items: {$ref: '#/components/schemas/Sha256'}}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/blobs/{sha256}:
    get:
      operationId: downloadBlob
      summary: Download a file or a patch
      description: The answer never changes, so any cache may keep it. Whoever knows the hash may read the bytes.
      x-access: anyone
      security: []
      parameters:
        - {$ref: '#/components/parameters/Sha256'}
        - {name: Range, in: header, description: One range of bytes., schema: {type: string}}
        - {name: If-Range, in: header, schema: {type: string}}
        - {name: If-None-Match, in: header, schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/Blob'}
        '206': {$ref: '#/components/responses/Blob'}
        '304': {description: The caller has it.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Sha256: {name: sha256, in: path, required: true, schema: {$ref: '#/components/schemas/Sha256'}}
  schemas:
    Sha256: {type: string, pattern: '^[0-9a-fA-F]{64}$'}
  responses:
    Blob:
      description: The bytes, always as an attachment. The ETag is the hash in quotes.
      content:
        application/octet-stream:
          schema: {type: string, format: binary}
    Stored:
      description: 201 if the blob is new, 200 if the platform had it.
      content:
        application/json:
          schema:
            type: object
            required: [sha256, size]
            properties:
              sha256: {$ref: '#/components/schemas/Sha256'}
              size: {type: integer, format: int64}
