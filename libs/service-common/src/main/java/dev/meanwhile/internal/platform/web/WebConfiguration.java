package dev.meanwhile.internal.platform.web;

import dev.meanwhile.internal.platform.access.AuthInterceptor;
import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import java.util.List;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    private final AuthInterceptor authInterceptor;
    private final AuditInterceptor auditInterceptor;

    WebConfiguration(AuthInterceptor authInterceptor, AuditInterceptor auditInterceptor) {
        this.authInterceptor = authInterceptor;
        this.auditInterceptor = auditInterceptor;
    }

    /** Linux would take megabytes of each download whose client reads nothing, until it had none for other sockets. */
    @Bean
    static TomcatConnectorCustomizer boundedSendBuffers() {
        return connector -> connector.setProperty("socket.txBufSize", Integer.toString(256 << 10));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(authInterceptor);
        registry.addInterceptor(auditInterceptor);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(authInterceptor);
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        // Otherwise a write could be stored and then be answered with a 406.
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }
}
