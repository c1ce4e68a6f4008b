package dev.meanwhile.internal.platform.web;

import java.util.regex.Pattern;
import org.springframework.format.FormatterRegistry;
import org.springframework.format.Parser;
import org.springframework.format.Printer;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** A client that holds every number as a float puts {@code 5.0} in a path, a query or a header, as it does in JSON. */
@Component
class WholeNumberParameters implements WebMvcConfigurer {
    private static final Pattern ZERO_FRACTION = Pattern.compile("\\.0+$");

    @Override
    public void addFormatters(FormatterRegistry registry) {
        Printer<Number> printer = (number, locale) -> number.toString();
        Parser<Long> parser = (text, locale) ->
                Long.valueOf(ZERO_FRACTION.matcher(text.strip()).replaceFirst(""));
        registry.addFormatterForFieldType(Long.class, printer, parser);
        registry.addFormatterForFieldType(Integer.class, printer, parser);
    }
}
