package dev.meanwhile.internal.launcher.options;

import dev.meanwhile.internal.platform.text.TypedText;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A share of players, with or without its sign: {@code 2.5} or {@code 50%}. */
public final class PercentConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        String number = TypedText.clean(text).replaceFirst("\\h*%$", "");
        if (!number.matches("\\d*\\.?\\d+") || Double.parseDouble(number) > 100) {
            throw new TypeConversionException(text + " is not a share from 0 to 100, such as 2.5");
        }
        return Double.valueOf(number);
    }
}
