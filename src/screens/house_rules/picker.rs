//! Choosing house rules: a relative by name, or switch by switch.

use game::Settings;
use game::learning::house::RELATIVES;
use game::wording::{house, names};
use rules::{Rules, Switch, Switches};
use texts::{Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::picture::rule_picture;
use crate::widgets::controls::{Change, choices};
use crate::widgets::variant_picker::has_own_place;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub rules: Rules,
    pub settings: Settings,
    pub on_change: Callback<Change<Rules>>,
}

#[component]
fn Picker(props: &PickerProps) -> Html {
    let (chosen, language) = (props.rules, props.settings.language);
    // The game that was chosen before, to which "the usual rules" lead back from a relative.
    let own = use_mut_ref(|| chosen.variant());
    if chosen.preset().is_none() {
        *own.borrow_mut() = chosen.variant();
    }
    let option = |rules: Rules, name: &str, detail: &str| {
        let onchange = props.on_change.reform(move |_| Change::from(move |_| rules));
        html! {
            <label>
                <input type="radio" name="relative" value={rules.to_string()} checked={rules == chosen} {onchange} />
                <b>{ name }</b>{ " " }<span class="muted">{ detail }</span>
            </label>
        }
    };
    let usual = *own.borrow();
    let switches = Switch::ALL.iter().filter(|it| it.stones().is_none() && chosen.admits(**it));
    html! {
        <div class="house-picker stack">
            <fieldset class="field">
                <legend>{ msg!("The game's relatives").get(language) }</legend>
                <div class="choices relatives">
                    { option(usual.into(), msg!("The usual rules").get(language), &names::variant(language, usual)) }
                    for it in RELATIVES.iter().filter(|it| !has_own_place(it.preset.rules())) {
                        { option(it.preset.rules(), house::preset(it.preset).get(language), it.home.get(language)) }
                    }
                </div>
            </fieldset>
            <fieldset class="field">
                <legend>
                    { msg!("Your own rules for {0}").with(language, &[&names::variant(language, chosen.variant())]) }
                </legend>
                if chosen.admits(Switch::Stones9) { { stones(props) } }
                { for switches.map(|&switch| row(props, switch)) }
            </fieldset>
        </div>
    }
}

fn toggle(switch: Switch, is_on: bool) -> Change<Rules> {
    Change::from(move |rules: Rules| rules.toggled(switch, is_on))
}

fn stones(&PickerProps { rules, settings, ref on_change }: &PickerProps) -> Html {
    let all = Vec::from_iter(Switches::STONES.iter());
    let number = |switch: &Switch| switch.stones().unwrap_or_default();
    let chosen = all.iter().position(|switch| number(switch) == rules.stones()).unwrap_or_default();
    let options =
        all.iter().map(|switch| (html! { number(switch).written(settings.language) }, ""));
    let options = options.collect();
    let on_choose = on_change.reform(move |index: usize| toggle(all[index], true));
    choices(msg!("Stones for each player").get(settings.language), options, chosen, on_choose)
}

fn row(&PickerProps { rules, settings, ref on_change }: &PickerProps, switch: Switch) -> Html {
    let is_on = rules.has(switch);
    let onchange = on_change.reform(move |event: Event| {
        toggle(switch, event.target_unchecked_into::<HtmlInputElement>().checked())
    });
    html! {
        <label key={switch.id()} class="switch house-rule">
            { rule_picture(switch, settings) }
            <span>{ house::sentence(settings.language, switch) }</span>
            <input type="checkbox" role="switch" value={switch.id()} checked={is_on} {onchange} />
        </label>
    }
}

/// The picker, folded away until it is wanted.
#[component]
pub fn FoldedPicker(props: &PickerProps) -> Html {
    let was_opened = use_state(|| false);
    let (language, open) = (props.settings.language, was_opened.setter());
    html! {
        <details class="fold house-folded" ontoggle={move |_| open.set(true)}>
            <summary>
                { msg!("House rules").get(language) }
                if !props.rules.is_plain() { { language.separator() }{ house::name(language, props.rules) } }
            </summary>
            if *was_opened { <Picker rules={props.rules} settings={props.settings} on_change={&props.on_change} /> }
        </details>
    }
}
