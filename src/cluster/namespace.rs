//! What a namespace does to the pods in it.

use super::{Known, Surroundings};
use crate::config::Platform;
use crate::finding::on_unseen_namespace;
use crate::kube::scheduling::{DefaultSelector, Plugin};
use crate::kube::{Labels, NAMESPACE_NAME, kinds};
use crate::manifest::{Field, Object, is_placeholder};

pub struct Namespace<'a> {
    name: Option<&'a str>,
    /// Empty if we haven't seen the Namespace.
    pub definitions: Known<Vec<&'a Object>>,
}

impl<'a> Namespace<'a> {
    /// Whether we have a complete definition, so that a label which it lacks is really absent.
    pub fn is_seen_whole(&self) -> bool {
        self.definitions.value.iter().any(|definition| !definition.is_fragment())
    }

    pub fn labels(&self) -> Labels {
        let mut labels = if self.is_seen_whole() { Labels::default() } else { Labels::unknown() };
        for definition in self.definitions.value.iter().rev() {
            labels.extend(definition.at("metadata.labels"));
        }
        if let Some(name) = self.name.filter(|name| !is_placeholder(name)) {
            labels.set_default(NAMESPACE_NAME, name);
        }
        labels
    }

    pub(super) fn label(&self, key: &str) -> Option<Field<'a>> {
        let mut fields =
            self.definitions.value.iter().map(|definition| definition.at("metadata.labels").get(key));
        fields.find(|field| field.is_written())
    }

    pub(super) fn annotation(&self, key: &str) -> Option<Field<'a>> {
        let mut fields = self.definitions.value.iter().map(|definition| definition.annotation(key));
        fields.find(|field| field.is_written())
    }

    /// Whether admission may hand its pods tolerations that they don't write.
    pub fn may_add_tolerations(&self) -> bool {
        self.annotation("scheduler.alpha.kubernetes.io/defaultTolerations").is_some()
    }
}

impl<'a> Surroundings<'a> {
    pub fn namespace_of<'o>(&self, object: &'o Object) -> Namespace<'o>
    where
        'a: 'o,
    {
        let name = object.namespace();
        let definitions = match name {
            Some(name) => self.cluster_wide(&[kinds::NAMESPACE, kinds::OPENSHIFT_PROJECT], name, object),
            None => Known::certain(Vec::new()),
        };
        Namespace { name, definitions }
    }

    /// The selector that admission adds to the pods of `object`, if any is known.
    pub fn default_selector(&self, object: &'a Object) -> Option<Known<DefaultSelector>> {
        let namespace = self.namespace_of(object);
        let platform = self.cluster.settings.and_then(|settings| settings.platform);
        let may_be_openshift = platform.is_none_or(|platform| platform == Platform::OpenShift);
        // The upstream annotation switches OpenShift's plugin off, so it is asked first.
        let plugins = [Plugin::Upstream].into_iter().chain(may_be_openshift.then_some(Plugin::OpenShift));
        for plugin in plugins {
            if let Some(field) = namespace.annotation(plugin.annotation()) {
                let value = DefaultSelector::new(field.text()?, plugin, true, field.place())?;
                return Some(Known { value, doubts: namespace.definitions.doubts });
            }
        }
        let mut default = self.cluster_default(object, platform)?;
        if namespace.is_seen_whole() {
            default.doubts.extend(namespace.definitions.doubts);
        } else {
            let which = object
                .identity()
                .real_namespace()
                .map_or("its namespace".to_owned(), |name| format!("Namespace {name}"));
            let annotation = default.value.plugin.annotation();
            default.doubts.push(on_unseen_namespace(&format!("{which} has no {annotation} annotation")));
        }
        Some(default)
    }

    fn cluster_default(&self, object: &Object, platform: Option<Platform>) -> Option<Known<DefaultSelector>> {
        if let Some(field) = self.cluster.quote.map(|cluster| cluster.get("defaultNodeSelector"))
            && field.is_set()
        {
            let plugin =
                if platform == Some(Platform::OpenShift) { Plugin::OpenShift } else { Plugin::Upstream };
            return DefaultSelector::new(field.raw()?, plugin, false, field.place()).map(Known::certain);
        }
        let schedulers = self.cluster_wide(&[kinds::OPENSHIFT_SCHEDULER], "cluster", object);
        let mut fields = schedulers.value.iter().map(|scheduler| scheduler.at("spec.defaultNodeSelector"));
        let field = fields.find(|field| field.is_set())?;
        let value = DefaultSelector::new(field.text()?, Plugin::OpenShift, false, field.place())?;
        Some(Known { value, doubts: schedulers.doubts })
    }
}
