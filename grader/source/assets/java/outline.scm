(method_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function

(method_invocation object: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(method_invocation !object name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression
  type: [(type_identifier) @name (generic_type (type_identifier) @name)]
  arguments: (_) @arguments) @call

(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(annotation_type_declaration name: (_) @name) @class
