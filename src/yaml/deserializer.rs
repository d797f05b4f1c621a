//! A serde `Deserializer` over a tree. As in Go, null is the zero value of whatever is wanted.

use serde::de::{
    Deserializer, IntoDeserializer, Visitor,
    value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer},
};

use super::{Node, Value};

pub struct NodeDeserializer<'a>(pub Node<'a>);

impl<'a> NodeDeserializer<'a> {
    fn seq(self) -> SeqDeserializer<impl Iterator<Item = Self>, Error> {
        SeqDeserializer::new(self.0.items().map(Self))
    }

    fn map(self) -> MapDeserializer<'a, impl Iterator<Item = (Self, Self)>, Error> {
        MapDeserializer::new(self.0.entries().map(|(key, value)| (Self(key), Self(value))))
    }
}

impl<'a> IntoDeserializer<'a, Error> for NodeDeserializer<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! null_as {
    ($visit:ident($zero:expr): $($method:ident)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
            if self.0.is_null() { visitor.$visit($zero) } else { self.deserialize_any(visitor) }
        }
    )+};
}

impl<'a> Deserializer<'a> for NodeDeserializer<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.value() {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(value),
            Value::Int(value) => visitor.visit_i64(value),
            Value::Float(value) => visitor.visit_f64(value),
            Value::Str(value) => visitor.visit_borrowed_str(value),
            Value::Seq => self.seq().deserialize_any(visitor),
            Value::Map => visitor.visit_map(self.map()),
        }
    }

    null_as!(visit_bool(false): deserialize_bool);
    null_as!(visit_i64(0): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    null_as!(visit_u64(0): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    null_as!(visit_f64(0.0): deserialize_f32 deserialize_f64);
    null_as!(visit_borrowed_str(""): deserialize_str deserialize_string);

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_seq(self.seq()) } else { self.deserialize_any(visitor) }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_map(self.map()) } else { self.deserialize_any(visitor) }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0.as_str() {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.map())),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}
