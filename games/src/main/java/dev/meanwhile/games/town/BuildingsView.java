package dev.meanwhile.games.town;

import java.util.HashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** The buildings by id, which is the top left tile. They are most of a view, so they are written without reflection. */
@JsonSerialize(using = BuildingsView.Writer.class)
record BuildingsView(Town town) {
    private static final SerializedString TYPE = new SerializedString("type");
    private static final SerializedString X = new SerializedString("x");
    private static final SerializedString Y = new SerializedString("y");
    private static final SerializedString SIZE = new SerializedString("size");
    private static final SerializedString LEVEL = new SerializedString("level");
    private static final SerializedString STATUS = new SerializedString("status");

    static final class Writer extends ValueSerializer<BuildingsView> {
        @Override
        public void serialize(BuildingsView view, JsonGenerator out, SerializationContext context) {
            Town town = view.town();
            var crops = new HashMap<String, Planting>();
            town.crops.forEach(crop -> crops.put(crop.tile().toString(), crop));
            out.writeStartObject();
            for (Building building : town.buildings.all()) {
                String id = building.corner().toString();
                out.writeName(id);
                write(building, town.rules.rowOf(building), crops.get(id), out);
            }
            out.writeEndObject();
        }
    }

    private static void write(
            Building building, Rulebook.@Nullable Row row, @Nullable Planting crop, JsonGenerator out) {
        out.writeStartObject();
        out.writeName(TYPE).writeString(building.type());
        out.writeName(X).writeNumber(building.corner().x());
        out.writeName(Y).writeNumber(building.corner().y());
        out.writeName(SIZE).writeNumber(building.size());
        out.writeName(LEVEL).writeNumber(building.level());
        out.writeName(STATUS).writeString(status(building, row));
        if (building.underway()) {
            out.writeNumberProperty("doneAt", building.doneAt());
        }
        if (crop != null) {
            out.writeStringProperty("crop", crop.name());
            out.writeNumberProperty("ripeAt", crop.ripeAt());
        }
        out.writeEndObject();
    }

    private static String status(Building building, Rulebook.@Nullable Row row) {
        if (row == null) {
            return "retired";
        }
        if (building.level() == 0) {
            return "site";
        }
        if (building.paused()) {
            return "paused";
        }
        return row.type().lacksRoad(building) ? "noRoad" : "working";
    }
}
