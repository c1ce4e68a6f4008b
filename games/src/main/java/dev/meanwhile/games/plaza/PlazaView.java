package dev.meanwhile.games.plaza;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

record PlazaView(Ground ground, Map<String, AvatarView> avatars) {

    record AvatarView(
            String name,
            int x,
            int y,
            Ground.@Nullable Point target,
            @Nullable String hat,
            @Nullable String says,
            PlazaCommand.@Nullable Gesture emote,
            @Nullable Boolean fishing,
            @Nullable Boolean away) {

        static AvatarView of(Avatar avatar) {
            return new AvatarView(
                    avatar.name,
                    avatar.place.x(),
                    avatar.place.y(),
                    avatar.target,
                    avatar.hat,
                    avatar.speech.shown,
                    avatar.gesture.shown,
                    avatar.cast == null ? null : true,
                    avatar.away ? true : null);
        }
    }

    static PlazaView of(Crowd crowd) {
        Map<String, AvatarView> avatars = new LinkedHashMap<>();
        crowd.avatars.forEach((id, avatar) -> avatars.put(id, AvatarView.of(avatar)));
        return new PlazaView(Ground.PLAZA, avatars);
    }
}
