server:
  address: 127.0.0.1
  port: 8080
  forward-headers-strategy: native
  compression:
    enabled: true
  tomcat:
    # A client that is still sending a refused body must get to read why it was refused.
    max-swallow-size: 256MB

spring:
  application:
    name: ablate
  main:
    banner-mode: "off"
  lifecycle:
    timeout-per-shutdown-phase: 10s
  task:
    scheduling:
      pool:
        size: 6
  datasource:
    url: ${ablate.database.url:}
    username: ${ablate.database.user:}
    password: ${ablate.database.password:}
    hikari:
      connection-timeout: 5000
      minimum-idle: 2
  jpa:
    open-in-view: false
  jackson:
    default-property-inclusion: non_null
    deserialization:
      fail-on-unknown-properties: true
    mapper:
      accept-case-insensitive-enums: true
    datatype:
      enum:
        write-enums-to-lowercase: true
        fail-on-numbers-for-enums: true
  # An upload's body is a file whatever its content type says, so nothing may parse it as a form.
  servlet:
    multipart:
      enabled: false
  mvc:
    formcontent:
      filter:
        enabled: false
  web:
    resources:
      add-mappings: false
  autoconfigure:
    exclude: org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration

management:
  endpoints:
    web:
      exposure:
        include: health, prometheus
  endpoint:
    health:
      probes:
        enabled: true

springdoc:
  api-docs:
    path: /api/v1/openapi
  paths-to-match: /api/v1/**
  default-produces-media-type: application/json
  writer-with-default-pretty-printer: true
  writer-with-order-by-keys: true
  override-with-generic-response: false

logging:
  level:
    root: warn
    dev.ablate: info
    org.springdoc: error
    # It reports violations that the API handles, such as a name that is taken.
    org.hibernate.orm.jdbc.error: "off"
