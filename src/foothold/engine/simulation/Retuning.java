package foothold.engine.simulation;

import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Take;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What moving a slider does to a take.
 *
 * @param lane the name of the one lane that the slider reaches, or null for all
 * @param from the first tick that it counts on
 */
record Retuning(List<Lane> lanes, @Nullable String lane, int from) {
  Take set(Take take, List<? extends Setting<?>> settings) {
    for (Setting<?> setting : settings) {
      if (setting.tunable().link() == null) {
        take = take.with(new Edit(from, lane, setting));
      } else {
        take = setLinked(take, setting);
      }
    }
    return take;
  }

  /** A take holds only what is really stored, and that may come out differently in each lane. */
  private Take setLinked(Take take, Setting<?> setting) {
    for (Lane target : reached()) {
      for (Setting<?> stored : setting.stored(take.tuning(target, Integer.MAX_VALUE))) {
        take = take.with(new Edit(from, lanes.size() == 1 ? lane : target.name(), stored));
      }
    }
    return take;
  }

  /** Puts tunables back as the scene has them. */
  Take reset(Take take, Collection<? extends Tunable<?>> asked) {
    List<Tunable<?>> tunables = Tunable.stored(asked);
    take = take.without(edit ->
        edit.tick() >= from && tunables.stream().anyMatch(tunable -> edit.concerns(tunable, lane)));
    for (Lane target : reached()) {
      Tuning now = take.tuning(target, Integer.MAX_VALUE);
      for (Tunable<?> tunable : tunables) {
        if (now.differs(target.tuning(), tunable)) {
          take = take.with(new Edit(from, target.name(), target.tuning().setting(tunable)));
        }
      }
    }
    return take;
  }

  /** A value that is the scene's own again leaves no edit behind. */
  Take reach(Take take, Lane target, Tuning wanted, List<Tunable<?>> tunables) {
    Tuning now = take.tuning(target, Integer.MAX_VALUE);
    for (Tunable<?> tunable : tunables) {
      if (tunable.link() == null && now.differs(wanted, tunable)) {
        take = wanted.differs(target.tuning(), tunable)
            ? set(take, List.of(wanted.setting(tunable)))
            : reset(take, List.of(tunable));
      }
    }
    return take;
  }

  private List<Lane> reached() {
    return lanes.stream()
        .filter(target -> lane == null || lane.equals(target.name()))
        .toList();
  }
}
