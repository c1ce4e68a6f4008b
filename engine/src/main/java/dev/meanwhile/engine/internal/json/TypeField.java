package dev.meanwhile.engine.internal.json;

import dev.meanwhile.engine.internal.Names;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.VirtualAnnotatedMember;
import tools.jackson.databind.ser.VirtualBeanPropertyWriter;
import tools.jackson.databind.util.SimpleBeanPropertyDefinition;

/**
 * Writes {@code type} as a field of each case of a sealed type. Jackson's own way goes by the declared type, and so
 * leaves it out wherever that is {@code Object} or erased, as in a {@code Map.of("orders", list)}.
 */
final class TypeField extends VirtualBeanPropertyWriter {
    static final String NAME = "type";

    private final String value;

    TypeField(MapperConfig<?> config, AnnotatedClass owner) {
        super(definition(config, owner), owner.getAnnotations(), config.constructType(String.class));
        value = Names.onTheWire(owner.getRawType());
    }

    @Override
    protected Object value(Object bean, JsonGenerator generator, SerializationContext context) {
        return value;
    }

    @Override
    public VirtualBeanPropertyWriter withConfig(
            MapperConfig<?> config, AnnotatedClass owner, BeanPropertyDefinition definition, JavaType type) {
        return this;
    }

    private static BeanPropertyDefinition definition(MapperConfig<?> config, AnnotatedClass owner) {
        var member = new VirtualAnnotatedMember(owner, owner.getRawType(), NAME, config.constructType(String.class));
        return SimpleBeanPropertyDefinition.construct(config, member, PropertyName.construct(NAME));
    }
}
