//! Form controls, as plain functions. Options are told apart by their index.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use super::icon::Icon;

pub fn button(
    class: &'static str,
    icon: Option<Icon>,
    label: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} {onclick}>{ icon.map(Icon::view) }<span>{ label }</span></button>
    }
}

/// A button that shows only its icon. When it is not enabled it keeps the focus that it has.
pub fn icon_button(
    icon: Icon,
    label: &'static str,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button
            type="button"
            class="button quiet square"
            aria-label={label}
            title={label}
            aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then_some(onclick)}
        >
            { icon.view() }
        </button>
    }
}

/// Gives a button the name of what it opens, which is the same in every language.
pub fn opening(screen: &'static str, mut button: Html) -> Html {
    if let Html::VTag(tag) = &mut button {
        Rc::make_mut(tag).add_attribute("data-screen", screen);
    }
    button
}

/// What a control does to a value. The value's owner applies it, since what was drawn may be behind.
pub type Change<T> = Callback<T, T>;

pub fn switch(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="switch">
            <span>{ label }</span>
            <input type="checkbox" role="switch" {checked} {onchange} />
        </label>
    }
}

pub fn select(
    label: impl Into<AttrValue>,
    options: Vec<String>,
    chosen: Option<usize>,
    on_change: Callback<usize>,
) -> Html {
    grouped_select(label, options, None, chosen, on_change)
}

/// `group` puts the options from an index on under a heading.
pub fn grouped_select(
    label: impl Into<AttrValue>,
    options: Vec<String>,
    group: Option<(usize, &'static str)>,
    chosen: Option<usize>,
    on_change: Callback<usize>,
) -> Html {
    let label: AttrValue = label.into();
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let option = |(index, text): (usize, String)| {
        let mut option = VTag::new("option");
        // The property, unlike the attribute, still counts once a person has changed the choice.
        let selected = AttributeOrProperty::Property((chosen == Some(index)).into());
        option.set_attributes(Attributes::Dynamic {
            keys: &["selected"],
            values: [Some(selected)].into(),
        });
        option.add_child(text.into());
        Html::from(option)
    };
    let mut options = options.into_iter().enumerate().map(option);
    let loose: Html = options.by_ref().take(group.map_or(usize::MAX, |(first, _)| first)).collect();
    html! {
        <label class="field">
            <span>{ &label }</span>
            <select aria-label={label} {onchange}>
                { loose }
                if let Some((_, label)) = group { <optgroup {label}>{ for options }</optgroup> }
            </select>
        </label>
    }
}

/// Radio buttons side by side, each with a picture and a name.
pub fn choices(
    label: impl Into<AttrValue>,
    options: Vec<(Html, &'static str)>,
    chosen: usize,
    on_change: Callback<usize>,
) -> Html {
    let label: AttrValue = label.into();
    let option = |(index, (picture, text)): (usize, (Html, &'static str))| {
        let onchange = on_change.reform(move |_| index);
        html! {
            <label>{ picture }{ text }<input type="radio" name={&label} checked={index == chosen} {onchange} /></label>
        }
    };
    html! {
        <fieldset class="field">
            <legend>{ &label }</legend>
            <div class="choices">{ for options.into_iter().enumerate().map(option) }</div>
        </fieldset>
    }
}
