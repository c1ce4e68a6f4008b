package dev.meanwhile.games.plaza;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every action comes back to everyone, its sender included, so a client treats all avatars alike. */
final class Plaza implements Rules<Crowd, PlazaCommand, PlazaView> {

    static final int TICKS_PER_SECOND = 5;
    static final int SOONEST_BITE = 2 * TICKS_PER_SECOND;
    static final int LATEST_BITE = 5 * TICKS_PER_SECOND;

    private static final int MAX_SALE = 1000;

    @Override
    public Crowd start(Step step) {
        return new Crowd();
    }

    @Override
    public void join(Crowd crowd, Player player, Step step) {
        var avatar = new Avatar();
        avatar.refresh(player, step);
        avatar.hat = hatOnArrival(avatar, player.options());
        avatar.place =
                new Ground.Point(step.random().nextInt(200, 600), step.random().nextInt(100, 300));
        crowd.avatars.put(player.id(), avatar);
    }

    private static @Nullable String hatOnArrival(Avatar avatar, Options options) {
        String wanted = options.text("hat", "");
        if (options.flag("bareheaded")) {
            return null;
        }
        return avatar.owns(wanted)
                ? wanted
                : avatar.purse.hats().stream().findFirst().orElse(null);
    }

    @Override
    public void update(Crowd crowd, Player player, Step step) {
        Avatar avatar = crowd.avatarOf(player);
        avatar.refresh(player, step);
        if (player.muted()) {
            avatar.speech.shown = null;
        }
    }

    @Override
    public void presence(Crowd crowd, Player player, boolean online, Step step) {
        crowd.avatarOf(player).away = !online;
    }

    @Override
    public void leave(Crowd crowd, Player player, Step step) {
        crowd.avatars.remove(player.id());
    }

    @Override
    public Map<String, Long> price(Crowd crowd, Player player, PlazaCommand command, Step step) {
        if (command instanceof PlazaCommand.Sell sell) {
            proceeds(player, sell, step);
            return Map.of(Items.FISH + sell.fish(), count(sell));
        }
        if (command instanceof PlazaCommand.Buy buy) {
            refuseIfOwned(crowd.avatarOf(player), buy.hat());
            return Map.of(Items.COINS, step.asset(Hatter.FILE, player).priceOf(buy.hat()));
        }
        return Map.of();
    }

    @Override
    public void apply(Crowd crowd, Player player, PlazaCommand command, Step step) {
        Avatar avatar = crowd.avatarOf(player);
        if (command instanceof PlazaCommand.Move move) {
            avatar.target = Ground.PLAZA.nearest(move.x(), move.y());
            avatar.cast = null;
        } else if (command instanceof PlazaCommand.Say say) {
            String text = Chat.moderate(player, say.text(), step);
            avatar.speech.show(text, step.tick());
            step.emit(new PlazaEvent.Said(player.id(), text));
        } else if (command instanceof PlazaCommand.Emote emote) {
            avatar.gesture.show(emote.emote(), step.tick());
            step.emit(new PlazaEvent.Emoted(player.id(), emote.emote()));
        } else if (command instanceof PlazaCommand.Fish) {
            cast(avatar, player, step);
        } else if (command instanceof PlazaCommand.Sell sell) {
            step.award(player.id(), Map.of(Items.COINS, proceeds(player, sell, step)));
        } else if (command instanceof PlazaCommand.Buy buy) {
            buy(avatar, player, buy.hat(), step);
        } else if (command instanceof PlazaCommand.Wear wear) {
            Refusal.unless(wear.hat() == null || avatar.owns(wear.hat()), "not_owned", "You have no such hat.");
            avatar.hat = wear.hat();
        }
    }

    private static void cast(Avatar avatar, Player player, Step step) {
        Refusal.unless(avatar.place.y() >= Ground.PLAZA.shoreY(), "not_at_water", "Walk to the water first.");
        Refusal.unless(avatar.cast == null, "already_fishing", "Your line is already in the water.");
        String fish = step.asset(Pond.FILE, player).draw(step.random());
        avatar.cast = new Avatar.Cast(fish, step.tick() + step.random().nextInt(SOONEST_BITE, LATEST_BITE + 1));
        avatar.target = null;
    }

    private static long proceeds(Player player, PlazaCommand.Sell sell, Step step) {
        return step.asset(Pond.FILE, player).priceOf(sell.fish()) * count(sell);
    }

    private static long count(PlazaCommand.Sell sell) {
        int count = requireNonNullElse(sell.count(), 1);
        Refusal.unless(count >= 1 && count <= MAX_SALE, "invalid_count", "Sell from 1 to " + MAX_SALE + " at a time.");
        return count;
    }

    private static void buy(Avatar avatar, Player player, String hat, Step step) {
        refuseIfOwned(avatar, hat);
        avatar.hatsOnTheWay.add(hat);
        avatar.hat = hat;
        step.award(player.id(), Map.of(Items.HAT + hat, 1L));
        step.report(player.id(), "plaza.hat", 1);
    }

    private static void refuseIfOwned(Avatar avatar, String hat) {
        Refusal.unless(!avatar.owns(hat), "already_owned", "You already have that hat.");
    }

    @Override
    public void tick(Crowd crowd, Step step) {
        crowd.avatars.forEach((id, avatar) -> {
            avatar.walk();
            avatar.speech.fade(step.tick());
            avatar.gesture.fade(step.tick());
            Avatar.Cast cast = avatar.cast;
            if (cast != null && step.tick() >= cast.bitesAt()) {
                avatar.cast = null;
                step.award(id, Map.of(Items.FISH + cast.fish(), 1L));
                step.report(id, "plaza.catch", 1);
                step.emit(new PlazaEvent.Caught(id, cast.fish()));
            }
        });
    }

    @Override
    public PlazaView view(Crowd crowd) {
        return PlazaView.of(crowd);
    }

    @Override
    public Purse mine(Crowd crowd, Player player) {
        return crowd.avatarOf(player).purse;
    }
}
