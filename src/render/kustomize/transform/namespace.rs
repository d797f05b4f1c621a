//! `namespace`.

use crate::manifest::Field;
use crate::render::kustomize::accumulator::Accumulator;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_spec::{FieldSpec, Gvk};
use crate::render::kustomize::resource::{NO_NAMESPACE, Resource};
use crate::render::kustomize::setting::{as_text, entry, flag};
use crate::render::value::{Shape, Value};

pub struct Namespace<'a> {
    value: Value,
    specs: &'a [FieldSpec],
    is_only_a_default: bool,
    /// The key and the value that select the subjects of a binding whose namespace is set too.
    subjects: Option<(&'static str, &'static str)>,
}

fn is_binding(kind: &str) -> bool {
    matches!(kind, "RoleBinding" | "ClusterRoleBinding")
}

impl<'a> Namespace<'a> {
    pub fn new(value: Value, specs: &'a [FieldSpec]) -> Self {
        Self { value, specs, is_only_a_default: false, subjects: Some(("name", "default")) }
    }

    pub fn of_plugin(config: Field, specs: &'a [FieldSpec]) -> Result<Self> {
        let (name, mode) =
            (entry(entry(config, "metadata"), "namespace"), entry(config, "setRoleBindingSubjects"));
        let usual = Self::new(Value::string(&as_text(name), name.place()), specs);
        let subjects = match &*as_text(mode) {
            "" | "defaultOnly" => usual.subjects,
            "allServiceAccounts" => Some(("kind", "ServiceAccount")),
            "none" => None,
            _ => return Err(Fault::new(mode, "this must be defaultOnly, allServiceAccounts or none")),
        };
        Ok(Self { subjects, is_only_a_default: flag(config, "unsetOnly"), ..usual })
    }

    pub fn apply(&self, gathered: &mut Accumulator) -> Result {
        if self.value.text().is_empty() {
            return Ok(());
        }
        // A chart has been given the namespace, and places its objects itself.
        for resource in gathered.resources.iter_mut().filter(|it| !it.history.is_from_a_chart) {
            resource.remember_id();
            self.move_one(resource)?;
        }
        gathered.check_distinct(|_| Some(self.value.place.clone()))
    }

    pub fn move_one(&self, resource: &mut Resource) -> Result {
        let creation = Some((Shape::Scalar, &self.value.place));
        if resource.id().namespace != NO_NAMESPACE {
            let own = FieldSpec::new(Gvk::default(), "metadata/namespace".to_owned(), true);
            own.each(&mut resource.value, creation, &mut |field| self.set(field))?;
        }
        let is_a_binding = is_binding(resource.kind());
        if let Some((key, wanted)) = self.subjects.filter(|_| is_a_binding) {
            self.move_subjects(&mut resource.value, key, wanted)?;
        }
        for spec in self.specs {
            let is_done = spec.path == "metadata/namespace"
                || (spec.path == "metadata/name" && resource.value.text_of("apiVersion") != "v1")
                || (spec.path == "subjects/namespace" && is_a_binding && is_binding(spec.gvk.parts()[2]));
            if !is_done && spec.gvk.selects(resource.gvk()) {
                spec.each(&mut resource.value, creation, &mut |field| self.set(field))?;
            }
        }
        Ok(())
    }

    fn move_subjects(&self, binding: &mut Value, key: &str, wanted: &str) -> Result {
        let Some(subjects) = binding.get_mut("subjects").filter(|it| !it.is_null()) else { return Ok(()) };
        if subjects.shape() != Shape::List {
            return Err(Fault::wrong_shape(subjects, "`subjects`", Shape::List));
        }
        for subject in subjects.children_mut().filter(|it| !it.is_null()) {
            if subject.shape() != Shape::Map {
                return Err(Fault::wrong_shape(subject, "a subject", Shape::Map));
            }
            if subject.text_of(key) == wanted {
                subject
                    .get_or_create("namespace", Shape::Scalar, &self.value.place)
                    .map_or(Ok(()), |it| self.set(it))?;
            }
        }
        Ok(())
    }

    fn set(&self, field: &mut Value) -> Result {
        if field.shape() != Shape::Scalar {
            return Err(Fault::wrong_shape(field, "a namespace", Shape::Scalar));
        }
        if !self.is_only_a_default || field.is_null() || field.text().is_empty() {
            field.assign(self.value.clone());
        }
        Ok(())
    }
}
