package hunch.app.desktop.rules;

import hunch.app.desktop.base.Feedback;
import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Setting;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** A form whose fields are read as they are typed, and which gives either rules or the reason why not. */
public abstract class RulesForm<R> extends ViewModel {
    private final ReadOnlyObjectWrapper<Optional<R>> rules = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Feedback feedback = new Feedback();
    private final Setting<R> setting;
    private String field = "";

    RulesForm(Services services, Navigator navigator, Setting<R> setting) {
        super(services, navigator);
        this.setting = setting;
    }

    /** Throws {@link RefusedException} while the fields do not make rules. */
    abstract R read();

    abstract String describe(R valid);

    abstract void start(R valid);

    public abstract List<R> presets();

    public abstract String name(R preset);

    public abstract void fill(R preset);

    public final ObservableValue<Optional<R>> rules() {
        return rules.getReadOnlyProperty();
    }

    public final Feedback feedback() {
        return feedback;
    }

    public void play() {
        remember().ifPresent(this::start);
    }

    public final void save() {
        remember().ifPresent(saved -> navigator.home());
    }

    final void check() {
        try {
            rules.set(Optional.of(read()));
            feedback.note(describe(rules.get().orElseThrow()));
        } catch (RefusedException refused) {
            String problem = words.problems().of(refused.refusal());
            rules.set(Optional.empty());
            feedback.problem(field.isEmpty() ? problem : words.text("common.about", words.text(field), problem));
        }
    }

    /** Reads one field, whose label then goes before any message about it. */
    final int number(String labelKey, StringProperty text) {
        field = labelKey;
        int number = Typed.wholeNumber(text.get(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
        field = "";
        return number;
    }

    private Optional<R> remember() {
        rules.get().ifPresent(valid -> services.settings().set(setting, valid));
        return rules.get();
    }
}
