//! The long form of an object, as `kubectl describe` prints it.

mod container;
mod sheet;
mod template;
mod volume;

use api::Value;

use sheet::Sheet;

/// A Pod template with its tabs still in it, which is how `rollout history --revision` prints one.
pub fn pod_template(template: &Value) -> String {
    let mut sheet = Sheet::default();
    template::pod_template(&mut sheet, template);
    sheet.into_text()
}
