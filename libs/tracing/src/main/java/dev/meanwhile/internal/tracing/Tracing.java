package dev.meanwhile.internal.tracing;

import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;

/** OpenTelemetry reads its own {@code OTEL_*} variables, so endpoints, headers and samplers are set as anywhere else. */
@AutoConfiguration
@Conditional(Tracing.EndpointIsSet.class)
class Tracing {

    static final class EndpointIsSet implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return Stream.of("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
                    .map(System::getenv)
                    .anyMatch(StringUtils::hasText);
        }
    }

    @Bean
    OpenTelemetrySdk openTelemetry(Environment environment) {
        Map<String, String> defaults = Map.of(
                "otel.service.name", environment.getRequiredProperty("spring.application.name"),
                "otel.exporter.otlp.protocol", "http/protobuf",
                "otel.metrics.exporter", "none",
                "otel.logs.exporter", "none");
        return AutoConfiguredOpenTelemetrySdk.builder()
                .addPropertiesSupplier(() -> defaults)
                .disableShutdownHook()
                .build()
                .getOpenTelemetrySdk();
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.REACTIVE)
    static class InGateway {
        @Bean
        GatewaySpans gatewaySpans(OpenTelemetrySdk telemetry) {
            return new GatewaySpans(new Spans(telemetry));
        }
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
    static class InService {
        @Bean
        ServiceSpans serviceSpans(OpenTelemetrySdk telemetry) {
            return new ServiceSpans(new Spans(telemetry));
        }
    }
}
