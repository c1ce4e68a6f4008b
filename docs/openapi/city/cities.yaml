openapi: 3.0.3
info: {title: Cities, version: v1}
security: [{bearer: []}]
paths:
  /v1/city:
    get:
      summary: My city of a type, founded on first use
      x-access: player
      parameters:
        - {name: type, in: query, description: The default is a setting., schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  responses:
    City:
      description: The city as it is now.
      content:
        application/json:
          schema:
            type: object
            required: [id, type, view]
            properties:
              id: {type: string, format: uuid}
              type: {type: string}
              view: {type: object, additionalProperties: true}
