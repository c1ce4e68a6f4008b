spring.flyway.default-schema: city
